import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import pg from 'pg';
import { inTransaction } from '../connection';
import { appliedMigrations } from '../migrate';
import { StorageError } from '../storage-error';
import type { BackupLine } from './format';

const BYTES_PER_BATCH = 1 << 20;
const MOST_ROWS_PER_BATCH = 5000;

/** Writes every table as of one moment. Earnest can keep running on a server meanwhile. */
export function writeBackup(pool: pg.Pool, destination: Writable): Promise<void> {
  return inTransaction(pool, async (client) => {
    await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
    const tables = await tablesInOrder(client);
    if (tables.length === 0) throw new StorageError('This database holds no Earnest data.');
    await pipeline(
      async function* () {
        for await (const line of backupLines(client, tables)) yield `${JSON.stringify(line)}\n`;
      },
      createGzip(),
      destination,
    );
  });
}

async function* backupLines(
  client: pg.PoolClient,
  tables: readonly string[],
): AsyncGenerator<BackupLine> {
  yield { earnestBackup: 1, migrations: await appliedMigrations(client) };
  for (const table of tables) {
    await client.query(
      `DECLARE source NO SCROLL CURSOR FOR SELECT (row.*)::text AS text FROM ${pg.escapeIdentifier(table)} row`,
    );
    for (let size = 1; ;) {
      const rows = (await client.query<{ text: string }>(`FETCH ${size} FROM source`)).rows.map(
        ({ text }) => text,
      );
      if (rows.length === 0) break;
      yield { table, rows };
      const longest = Math.max(...rows.map((row) => row.length));
      size = Math.min(MOST_ROWS_PER_BATCH, 4 * size, Math.ceil(BYTES_PER_BATCH / longest));
    }
    await client.query('CLOSE source');
  }
  const counters = await client.query<{ name: string; value: string }>(
    'SELECT sequencename AS name, last_value::text AS value FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY 1',
  );
  yield { sequences: counters.rows };
}

/** From the catalogue, so that no new table can be forgotten. Each comes after those that it refers to. */
async function tablesInOrder(client: pg.PoolClient): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(`
    WITH RECURSIVE chain (id, depth) AS (
      SELECT oid, 0 FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname <> '_prisma_migrations'
      UNION SELECT conrelid, depth + 1 FROM pg_constraint JOIN chain ON confrelid = id WHERE conrelid <> confrelid
    )
    SELECT relname AS name FROM chain JOIN pg_class ON oid = id GROUP BY relname ORDER BY max(depth), relname`);
  return rows.map(({ name }) => name);
}
