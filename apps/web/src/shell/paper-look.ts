import { useEffect } from 'react';

const SCHEME = 'data-mantine-color-scheme';

/** Paper is light and cannot be clicked: while printing, use the light theme and unfold what is folded. */
export function usePaperLook(): void {
  useEffect(() => {
    const prepare = (): void => {
      const root = document.documentElement;
      const scheme = root.getAttribute(SCHEME) ?? 'light';
      const folded = document.querySelectorAll<HTMLDetailsElement>('details:not([open])');
      root.setAttribute(SCHEME, 'light');
      folded.forEach((details) => (details.open = true));
      const restore = (): void => {
        root.setAttribute(SCHEME, scheme);
        folded.forEach((details) => (details.open = false));
      };
      addEventListener('afterprint', restore, { once: true });
    };
    addEventListener('beforeprint', prepare);
    return () => removeEventListener('beforeprint', prepare);
  }, []);
}
