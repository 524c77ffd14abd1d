import { recordsHeader } from './records-choice';
import { errorIn, UNREACHABLE, type ErrorBody } from './request';

/** Saves a file from the API. Unlike a plain link, it can say why that failed. */
export async function download(path: string): Promise<void> {
  const response = await fetch(path, { headers: recordsHeader() }).catch(() =>
    Promise.reject(UNREACHABLE),
  );
  if (!response.ok)
    throw errorIn((await response.json().catch(() => ({}))) as ErrorBody) ?? UNREACHABLE;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download =
    /filename="(.+?)"/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? '';
  link.click();
  URL.revokeObjectURL(link.href);
}
