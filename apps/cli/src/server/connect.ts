import type { Logger } from 'pino';
import { InputError } from '@earnest/core/common';
import { openDatabase, StorageError, type Database } from '@earnest/db';

/** The server that DATABASE_URL names, or else the embedded database in `dataDirectory`. */
export async function connect(dataDirectory: string | null, log: Logger): Promise<Database> {
  const url = process.env.DATABASE_URL;
  const location = url ? { url } : dataDirectory !== null && { dataDirectory };
  if (!location) {
    throw new InputError(
      'Set DATABASE_URL to a PostgreSQL server. The embedded database serves one process, which has its own worker.',
    );
  }
  try {
    return await openDatabase(location, (err) => log.error({ err }, 'database fault'));
  } catch (error) {
    throw error instanceof StorageError ? new InputError(error.message) : error;
  }
}
