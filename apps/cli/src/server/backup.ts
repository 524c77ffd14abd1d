import { createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import type { Pool } from 'pg';
import { openConnection, restoreBackup, writeBackup } from '@earnest/db';
import { requeueUnfinished } from '@earnest/domain/jobs';
import { say } from '../terminal/report';
import { connect, explain, locate, requireDatabase } from './connect';
import { createLog } from './log';

export async function backup(file: string, data: string): Promise<void> {
  await requireDatabase(data);
  // Written aside, so that a failure cannot spoil an earlier backup of the same name.
  const draft = `${file}.partial`;
  try {
    await withPool(data, (pool) =>
      writeBackup(pool, createWriteStream(draft, { mode: 0o600, flush: true })),
    );
    await rename(draft, file).catch(explain);
  } finally {
    await rm(draft, { force: true });
  }
  say(
    `Wrote ${file}. It holds student records and password hashes, so keep it as safe as the database.`,
  );
}

export async function restore(file: string, data: string): Promise<void> {
  const source = await open(file).catch(explain);
  await withPool(data, (pool) => restoreBackup(pool, source.createReadStream()));
  const db = await connect(data, createLog());
  await requeueUnfinished(db).finally(db.close);
  say(`Restored ${file}.`);
}

async function withPool(data: string, work: (pool: Pool) => Promise<void>): Promise<void> {
  // A fault on an idle connection will show in the next query.
  const { pool, close } = await openConnection(locate(data), () => undefined).catch(explain);
  await work(pool).finally(close).catch(explain);
}
