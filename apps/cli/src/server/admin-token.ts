import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from '@earnest/db';
import { systemCaller } from '@earnest/domain/access';
import { createApiToken, listApiTokens } from '@earnest/domain/people';

/** On a first start, writes an admin API token that only this user can read, and returns its path. */
export async function writeFirstAdminToken(
  db: Database,
  dataDirectory: string,
): Promise<string | null> {
  const caller = systemCaller(db);
  if ((await listApiTokens(caller, { first: 1 })).edges.length > 0) return null;
  await mkdir(dataDirectory, { recursive: true, mode: 0o700 });
  const { secret } = await createApiToken(caller, { name: 'First admin token', role: 'ADMIN' });
  const path = join(dataDirectory, 'admin-token');
  await writeFile(path, `${secret}\n`, { mode: 0o600, flush: true });
  return path;
}
