import { useSearchParams } from 'next/navigation';

export type UrlChanges = Record<string, string | null | undefined>;

/** State that lives in the URL, so that any view can be bookmarked or shared. An empty value removes its key. */
export function useUrlState(): [params: URLSearchParams, update: (changes: UrlChanges) => void] {
  const update = (changes: UrlChanges): void => {
    const next = new URLSearchParams(location.search);
    for (const [key, value] of Object.entries(changes)) {
      if (value) next.set(key, value);
      else next.delete(key);
    }
    history.pushState(null, '', next.size > 0 ? `?${next}` : location.pathname);
  };
  return [useSearchParams(), update];
}

/** The id of the thing that a `/view` page is about. */
export function useViewedId(): string {
  return useSearchParams().get('id') ?? '';
}

/** The address of the page about one thing: `viewHref('flags', id)`. */
export function viewHref(section: string, id: string): string {
  return `/${section}/view?id=${encodeURIComponent(id)}`;
}
