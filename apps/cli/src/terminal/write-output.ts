import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { InputError, type Table } from '@earnest/core/common';
import { csvChunks } from '@earnest/formats/output';

/** Writes to a file, or to standard output if there is no path. */
export async function writeOutput(chunks: Iterable<string>, path?: string): Promise<void> {
  try {
    await pipeline(chunks, path ? createWriteStream(path) : process.stdout, { end: !!path });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A reader such as `head` may stop early.
    if (code === 'EPIPE') return;
    throw code ? new InputError(`Cannot write ${path ?? 'the output'}: ${message}.`) : error;
  }
}

export function writeTable(table: Table, path?: string): Promise<void> {
  return writeOutput(csvChunks(table), path);
}
