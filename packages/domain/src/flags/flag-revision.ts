import type { Transaction } from '@earnest/db';

/**
 * The revision for every flag that this transaction changes. Call it before touching any: the
 * counter stays locked until the commit, so revisions become visible in order and writers cannot deadlock.
 */
export async function nextFlagRevision(transaction: Transaction): Promise<number> {
  const [{ latest }] = await transaction.$queryRaw<{ latest: number }[]>`
    INSERT INTO "FlagRevision" VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET latest = "FlagRevision".latest + 1 RETURNING latest`;
  return latest;
}
