import type { Prisma, Transaction } from '@earnest/db';
import type { Caller } from './caller';
import { cleanName, RequestError } from './errors';
import { sha256 } from './secrets';

const KEY_LIFETIME_MS = 7 * 24 * 3600 * 1000;

export interface Repeatable {
  /** Chosen by the caller. Without one, the work is always done. */
  idempotencyKey?: string | null;
}

/**
 * Does `work` once for each of a caller's idempotency keys, and gives any repeat the first answer.
 * The key commits with the work. The answer is kept, so it must hold internal ids only.
 */
export async function once<Answer extends Prisma.InputJsonObject>(
  caller: Caller,
  transaction: Transaction,
  { idempotencyKey, ...request }: Repeatable,
  work: () => Promise<Answer>,
): Promise<Answer> {
  if (idempotencyKey == null) return work();
  const id = { actorKey: caller.key, key: sha256(cleanName(idempotencyKey, 'idempotencyKey')) };
  const requestHash = sha256(JSON.stringify([caller.sample, request], withSortedKeys));
  // A repeat that overtakes the first request waits here for its outcome.
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${id.actorKey}), hashtext(${id.key}))`;
  await transaction.idempotencyKey.deleteMany({
    where: { createdAt: { lt: new Date(Date.now() - KEY_LIFETIME_MS) } },
  });
  const earlier = await transaction.idempotencyKey.findUnique({ where: { actorKey_key: id } });
  if (earlier?.requestHash === requestHash) return earlier.response as Answer;
  if (earlier) {
    throw new RequestError(
      'CONFLICT',
      'This idempotency key was used for a different request. Give each request its own key.',
      ['idempotencyKey'],
    );
  }
  const response = await work();
  await transaction.idempotencyKey.createMany({ data: { ...id, requestHash, response } });
  return response;
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
