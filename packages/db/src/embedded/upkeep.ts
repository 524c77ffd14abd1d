import type { Pool } from 'pg';

const EVERY_MS = 30_000;

/** PostgreSQL's own thresholds for autovacuum. */
const DUE = `
  SELECT relid::regclass::text AS name FROM pg_stat_user_tables
  WHERE n_dead_tup > 50 + 0.2 * n_live_tup OR n_mod_since_analyze > 50 + 0.1 * n_live_tup`;

/** PGlite has no autovacuum, so without this its files would only grow and its plans go stale. Returns how to stop. */
export function startUpkeep(pool: Pool, onError: (error: Error) => void): () => void {
  const tidy = async (): Promise<void> => {
    await pool.query('SELECT pg_stat_force_next_flush()');
    for (const { name } of (await pool.query<{ name: string }>(DUE)).rows)
      await pool.query(`VACUUM ANALYZE ${name}`);
  };
  const timer = setInterval(() => tidy().catch(onError), EVERY_MS).unref();
  return () => clearInterval(timer);
}
