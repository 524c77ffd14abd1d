import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '@earnest/core/common';
import { LIMITS, tooManyBytes } from './limits';

/** A user's file, wherever it is kept. `open` may be called more than once. */
export interface InputFile {
  /** As the user knows it, for messages. */
  name: string;
  open(): AsyncIterable<Uint8Array>;
}

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path',
  ENOTDIR: 'there is no such file. Check the path',
  EISDIR: 'this is a folder. Give the path of a file',
  EACCES: 'you may not read this file. Check its permissions',
};

export function fileAt(path: string): InputFile {
  return {
    name: path,
    async *open() {
      try {
        if ((await stat(path)).size > LIMITS.bytes) throw tooManyBytes(path);
        yield* createReadStream(path, { highWaterMark: 1 << 20 });
      } catch (error) {
        const reason = UNREADABLE[(error as NodeJS.ErrnoException).code ?? ''];
        throw reason ? new InputError(`${path}: ${reason}.`) : error;
      }
    },
  };
}

export function fileOf(name: string, content: string | Uint8Array): InputFile {
  return {
    name,
    async *open() {
      yield typeof content === 'string' ? Buffer.from(content) : content;
    },
  };
}
