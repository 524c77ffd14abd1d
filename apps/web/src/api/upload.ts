import { errorIn, UNREACHABLE, type ErrorBody } from './request';

/** Sends a file and returns its upload id. `fetch` cannot report an upload's progress, hence XMLHttpRequest. */
export function upload(file: File, onProgress: (bytesSent: number) => void): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('PUT', `/uploads/${encodeURIComponent(file.name)}`);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded }) => onProgress(loaded);
    request.onerror = () => reject(UNREACHABLE);
    request.onload = () => {
      const body = (request.response ?? {}) as ErrorBody & { id?: string };
      if (body.id) resolve(body.id);
      else reject(errorIn(body) ?? UNREACHABLE);
    };
    request.send(file);
  });
}
