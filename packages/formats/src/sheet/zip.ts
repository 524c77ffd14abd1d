import type { Bytes } from './bytes';
import { damaged } from './bytes';
import { FileError } from './file-error';
import type { InputFile } from './input-file';
import { LIMITS, overLimit } from './limits';

export interface ZipEntry extends InputFile {
  path: string;
  /** After unzipping. Reading fails as soon as the entry proves larger. */
  size: number;
}

export interface Zip {
  content: Buffer;
  entries: ZipEntry[];
}

/** Folders, and the hidden files that macOS adds. */
const NOT_A_DOCUMENT = /\/$|^__MACOSX\/|(^|\/)\.DS_Store$/;

export function isZip(head: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(head.toString('latin1', 0, 4));
}

export function isOneRoster(entries: readonly ZipEntry[]): boolean {
  return entries.length > 1 && entries.some(({ path }) => /(^|\/)users\.csv$/i.test(path));
}

export async function openZip(bytes: Bytes, file: string): Promise<Zip> {
  const content = await wholeOf(bytes, file);
  const { default: yauzl } = await import('yauzl');
  const entries: ZipEntry[] = [];
  try {
    const zip = await yauzl.fromBufferPromise(content);
    if (zip.entryCount > LIMITS.zipEntries)
      throw overLimit({ file }, LIMITS.zipEntries, 'file', 'Zip only the files that are needed.');
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted())
        throw new FileError({ file }, 'this zip has a password. Unzip it first.');
      if (NOT_A_DOCUMENT.test(entry.fileName)) continue;
      entries.push({
        name: `${file} (${entry.fileName})`,
        path: entry.fileName,
        size: entry.uncompressedSize,
        async *open() {
          try {
            yield* await zip.openReadStreamPromise(entry);
          } catch {
            throw damaged(file, 'zip or xlsx');
          }
        },
      });
    }
  } catch (error) {
    throw error instanceof FileError ? error : damaged(file, 'zip or xlsx');
  }
  return { content, entries };
}

async function wholeOf(bytes: Bytes, file: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of bytes) {
    if ((length += chunk.length) > LIMITS.zipBytes)
      throw overLimit({ file }, LIMITS.zipBytes, 'byte', 'Give it as CSV, plain or in gzip.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
