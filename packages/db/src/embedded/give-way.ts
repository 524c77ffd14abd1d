import { setTimeout } from 'node:timers/promises';
import type { Pool } from 'pg';

/** Longer than the gap between one request's statements. */
const QUIET_MS = 3;
const LONGEST_WAIT_MS = 60;

/**
 * Waits until nobody else is using the one connection, or for a moment at most. Without it, each
 * statement of a request would wait behind another batch of a bulk write.
 */
export async function giveWay(pool: Pool): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  let used = true;
  const onAcquire = (): void => void (used = true);
  pool.on('acquire', onAcquire);
  while (used && performance.now() < deadline) {
    used = pool.idleCount === 0;
    await setTimeout(QUIET_MS);
  }
  pool.off('acquire', onAcquire);
}
