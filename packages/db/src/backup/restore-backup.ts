import { createInterface } from 'node:readline';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import pg from 'pg';
import { inTransaction } from '../connection';
import { migrate, pendingAfter, readMigrations } from '../migrate';
import { StorageError } from '../storage-error';
import type { BackupLine } from './format';

const DAMAGED =
  'This is not a whole Earnest backup: it is cut short, damaged or of another kind. Nothing was restored.';

/** Loads a backup into an empty database, all or nothing, as of the release that wrote it. Opening the database then migrates it. */
export function restoreBackup(pool: pg.Pool, source: Readable): Promise<void> {
  return inTransaction(pool, async (client) => {
    const { rowCount } = await client.query(
      'SELECT FROM pg_tables WHERE schemaname = current_schema()',
    );
    if (rowCount)
      throw new StorageError(
        'This database is not empty. Restore into a new folder or a new database.',
      );
    let [begun, ended] = [false, false];
    for await (const line of linesOf(source)) {
      if ('earnestBackup' in line) {
        const migrations = await readMigrations();
        const later = pendingAfter(line.migrations, migrations);
        await migrate(
          client,
          migrations.filter((migration) => !later.includes(migration)),
        );
        begun = true;
      } else if (!begun) break;
      else if ('table' in line) {
        const table = pg.escapeIdentifier(line.table);
        await client.query(`INSERT INTO ${table} SELECT * FROM unnest($1::text[]::${table}[])`, [
          line.rows,
        ]);
      } else {
        for (const { name, value } of line.sequences)
          await client.query('SELECT setval($1, $2)', [pg.escapeIdentifier(name), value]);
        ended = true;
      }
    }
    if (!ended) throw new StorageError(DAMAGED);
    await client.query('ANALYZE');
  });
}

async function* linesOf(source: Readable): AsyncGenerator<BackupLine> {
  try {
    const input = pipeline(source, createGunzip(), () => undefined);
    for await (const text of createInterface({ input }))
      yield { ...JSON.parse(text) } as BackupLine;
  } catch (error) {
    throw new StorageError(DAMAGED, { cause: error });
  }
}
