import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from '@earnest/db';
import { createFirstToken } from '@earnest/domain/people';
import { explain } from './connect';

/** On a first start, writes an admin API token that only this user can read, and returns its path. */
export async function writeFirstAdminToken(
  db: Database,
  dataDirectory: string,
): Promise<string | null> {
  const path = join(dataDirectory, 'admin-token');
  const created = await createFirstToken(db, async (secret) => {
    await mkdir(dataDirectory, { recursive: true, mode: 0o700 });
    // A file that is already there would keep its own mode.
    await rm(path, { force: true });
    await writeFile(path, `${secret}\n`, { mode: 0o600, flag: 'wx', flush: true });
  }).catch(explain);
  return created ? path : null;
}
