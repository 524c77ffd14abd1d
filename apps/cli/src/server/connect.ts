import { access } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { InputError } from '@earnest/core/common';
import { openDatabase, StorageError, type Database, type DatabaseLocation } from '@earnest/db';

/** The server that DATABASE_URL names, or else the embedded database in `dataDirectory`. */
export function locate(dataDirectory: string | null): DatabaseLocation {
  const url = process.env.DATABASE_URL;
  if (url) return { url };
  if (dataDirectory !== null) return { dataDirectory };
  throw new InputError(
    'Set DATABASE_URL to a PostgreSQL server. The embedded database serves one process, which has its own worker.',
  );
}

export function connect(dataDirectory: string | null, log: Logger): Promise<Database> {
  return openDatabase(locate(dataDirectory), (err) => log.error({ err }, 'database fault')).catch(
    explain,
  );
}

/** Turns a fault that the user can put right into a plain message. */
export function explain(error: unknown): never {
  const isFileFault = error instanceof Error && 'syscall' in error;
  throw error instanceof StorageError || isFileFault ? new InputError(error.message) : error;
}

/** For commands that must not create a database in a mistyped folder. */
export async function requireDatabase(data: string): Promise<void> {
  if ('dataDirectory' in locate(data)) {
    await access(join(data, 'postgres')).catch(() => {
      throw new InputError(
        `There is no database in ${data}. Give its folder with --data, or set DATABASE_URL.`,
      );
    });
  }
}
