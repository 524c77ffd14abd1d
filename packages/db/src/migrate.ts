import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type { PoolClient } from 'pg';
import { StorageError } from './storage-error';

export interface Migration {
  name: string;
  sql: string;
}

export interface AppliedMigration {
  name: string;
  checksum: string;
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

/** Applies those that are pending. Inside a transaction it is all or none, and one process at a time. */
export async function migrate(client: PoolClient, migrations: readonly Migration[]): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${CREATE_HISTORY}`);
  // pg-boss would create this itself, but outside any lock, and two servers may start at once.
  await client.query('CREATE SCHEMA IF NOT EXISTS pgboss');
  for (const migration of pendingAfter(await appliedMigrations(client), migrations)) {
    await client.query(migration.sql);
    await client.query(
      'INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count) VALUES ($1, $2, $3, now(), 1)',
      [randomUUID(), checksumOf(migration), migration.name],
    );
  }
}

export async function appliedMigrations(client: PoolClient): Promise<AppliedMigration[]> {
  const { rows } = await client.query<AppliedMigration>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1',
  );
  return rows;
}

/** Refuses data that has been through a migration which this program does not have. */
export function pendingAfter(
  applied: readonly AppliedMigration[],
  migrations: readonly Migration[],
): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StorageError(
        `This data was written by a newer Earnest (it has the migration ${name}). Upgrade Earnest to open it.`,
      );
    }
    if (checksumOf(known) !== checksum) {
      throw new StorageError(
        `The migration ${name} is not the one that was applied to this data. Reinstall Earnest.`,
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((done) => done.name === name));
}

function checksumOf({ sql }: Migration): string {
  return createHash('sha256').update(sql).digest('hex');
}
