import type { AppliedMigration } from '../migrate';

/**
 * A backup is gzipped JSON, one of these to a line: a header, batches of rows with each table after
 * those that it refers to, and last the id counters. Rows are in PostgreSQL's own text form, which loses nothing.
 */
export type BackupLine =
  | { earnestBackup: 1; migrations: AppliedMigration[] }
  | { table: string; rows: string[] }
  | { sequences: { name: string; value: string }[] };
