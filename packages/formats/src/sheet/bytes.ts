import { pipeline } from 'node:stream';
import { FileError } from './file-error';
import type { InputFile } from './input-file';
import { LIMITS, tooManyBytes } from './limits';

export type Bytes = AsyncIterable<Uint8Array>;

/** Shows `read` the first bytes without using them up, so that a pipe can be read like a file. */
export async function* withHead<Piece>(
  bytes: Bytes,
  size: number,
  read: (head: Buffer, all: Bytes) => AsyncIterable<Piece>,
): AsyncGenerator<Piece> {
  const source = bytes[Symbol.asyncIterator]();
  try {
    const first: Uint8Array[] = [];
    for (let length = 0; length < size;) {
      const next = await source.next();
      if (next.done) break;
      length += next.value.length;
      first.push(next.value);
    }
    const start = Buffer.concat(first);
    async function* all(): Bytes {
      yield start;
      yield* { [Symbol.asyncIterator]: () => source };
    }
    yield* read(start.subarray(0, size), all());
  } finally {
    await source.return?.();
  }
}

/** A file's bytes, taken out of gzip if need be, and no more than the limit. */
export async function* contentOf(file: InputFile): Bytes {
  let length = 0;
  for await (const chunk of withHead(file.open(), 2, (head, all) =>
    head[0] === 0x1f && head[1] === 0x8b ? gunzip(all, file.name) : all,
  )) {
    if ((length += chunk.length) > LIMITS.bytes) throw tooManyBytes(file.name);
    yield chunk;
  }
}

async function* gunzip(bytes: Bytes, file: string): Bytes {
  const { createGunzip } = await import('node:zlib');
  const stream = createGunzip({ chunkSize: 1 << 18 });
  let length = 0;
  try {
    // A failure of either stream surfaces in the iteration, so the callback has nothing to do.
    for await (const chunk of pipeline(bytes, stream, () => undefined) as Bytes) {
      length += chunk.length;
      if (length > Math.max(LIMITS.bytesAtAnyRatio, LIMITS.gzipRatio * stream.bytesWritten)) {
        throw new FileError(
          { file },
          `this unpacks to over ${LIMITS.gzipRatio} times its size, which is the limit. If it is a real table, unzip it first.`,
        );
      }
      yield chunk;
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith('Z_') ? damaged(file, 'gzip') : error;
  }
}

export function damaged(file: string, format: string): FileError {
  return new FileError(
    { file },
    `this ${format} file is cut short or damaged. Save or download it again.`,
  );
}
