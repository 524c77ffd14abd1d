import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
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

/** Writes each table to the folder as `name.csv`, and returns the files' names. */
export async function writeTables(
  tables: Record<string, Table | undefined>,
  folder: string,
): Promise<string[]> {
  await mkdir(folder, { recursive: true }).catch(({ message }: Error) => {
    throw new InputError(`Cannot make the folder ${folder}: ${message}.`);
  });
  const names: string[] = [];
  for (const [name, table] of Object.entries(tables)) {
    const path = join(folder, `${name}.csv`);
    // An earlier run's rows must not pass for this one's.
    if (!table?.length) await rm(path, { force: true });
    else {
      await writeTable(table, path);
      names.push(`${name}.csv`);
    }
  }
  return names;
}
