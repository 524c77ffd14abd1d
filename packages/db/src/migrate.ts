import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type { Pool } from 'pg';
import { StorageError } from './storage-error';

export interface Migration {
  name: string;
  sql: string;
}

/** The same from this file and from the bundle in apps/cli/dist. */
export const MIGRATIONS_FOLDER = new URL('../../../prisma/migrations/', import.meta.url);

/** Prisma's own lock and table, so that `prisma migrate` agrees with what was applied here. */
const MIGRATION_LOCK = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

export async function readMigrations(): Promise<Migration[]> {
  const entries = await readdir(MIGRATIONS_FOLDER, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => ({
      name,
      sql: await readFile(new URL(`${name}/migration.sql`, MIGRATIONS_FOLDER), 'utf8'),
    })),
  );
}

/** Applies what is pending in one transaction: all of it or none, and one process at a time. */
export async function migrate(pool: Pool): Promise<void> {
  const migrations = await readMigrations();
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${CREATE_HISTORY}`);
    const { rows } = await client.query<{ name: string; checksum: string }>(
      'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL',
    );
    for (const { name, checksum } of rows) {
      const known = migrations.find((migration) => migration.name === name);
      if (!known) {
        throw new StorageError(
          `This database was written by a newer Earnest (it has the migration ${name}). Upgrade Earnest to open it.`,
        );
      }
      if (checksumOf(known) !== checksum) {
        throw new StorageError(
          `The migration ${name} is not the one that was applied to this database. Reinstall Earnest.`,
        );
      }
    }
    for (const migration of migrations.filter(
      ({ name }) => !rows.some((row) => row.name === name),
    )) {
      await client.query(migration.sql);
      await client.query(
        'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
        [randomUUID(), checksumOf(migration), migration.name],
      );
    }
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK');
    throw error;
  } finally {
    client.release();
  }
}

function checksumOf({ sql }: Migration): string {
  return createHash('sha256').update(sql).digest('hex');
}
