import type { Database, Transaction } from '@earnest/db';
import { sha256 } from '../access';

export interface PasswordAttempt {
  email: string;
  /** The network that it came from. */
  network: string;
}

const WINDOW_MS = 15 * 60_000;

/**
 * Wrong passwords allowed in one window. The first limit is the lowest, so that one stranger locks
 * out only themselves. A whole school may share one address, so that limit is the highest.
 */
function counters({ email, network }: PasswordAttempt): { key: string; limit: number }[] {
  return [
    { key: `${accountKey(email)} ${sha256(network)}`, limit: 5 },
    { key: sha256(`network ${network}`), limit: 50 },
    { key: accountKey(email), limit: 20 },
  ];
}

function accountKey(email: string): string {
  return sha256(`account ${email.toLowerCase()}`);
}

/**
 * Counts an attempt before its password is checked, so that guesses sent together cannot slip past.
 * Returns the seconds to wait, or 0 if it may go ahead. A refused attempt is not counted.
 */
export function countAttempt({ prisma }: Database, attempt: PasswordAttempt): Promise<number> {
  return prisma.$transaction(async (transaction) => {
    await lockCounters(transaction);
    const since = new Date();
    await transaction.signInAttempt.deleteMany({
      where: { since: { lte: new Date(Number(since) - WINDOW_MS) } },
    });
    const limits = counters(attempt);
    const full = await transaction.signInAttempt.findFirst({
      where: { OR: limits.map(({ key, limit }) => ({ key, count: { gte: limit } })) },
      orderBy: { since: 'desc' },
    });
    if (full) return Math.ceil((Number(full.since) + WINDOW_MS - Number(since)) / 1000);
    for (const { key } of limits) {
      await transaction.signInAttempt.upsert({
        where: { key },
        create: { key, count: 1, since },
        update: { count: { increment: 1 } },
      });
    }
    return 0;
  });
}

/** The password was right, so the attempt does not count. */
export async function forgiveAttempt(
  { prisma }: Database,
  attempt: PasswordAttempt,
): Promise<void> {
  await prisma.$transaction(async (transaction) => {
    await lockCounters(transaction);
    await transaction.signInAttempt.updateMany({
      where: { key: { in: counters(attempt).map(({ key }) => key) }, count: { gt: 0 } },
      data: { count: { decrement: 1 } },
    });
  });
}

export async function unlockAccount(transaction: Transaction, email: string): Promise<void> {
  await transaction.signInAttempt.deleteMany({ where: { key: { startsWith: accountKey(email) } } });
}

async function lockCounters(transaction: Transaction): Promise<void> {
  await transaction.$executeRaw`LOCK TABLE "SignInAttempt" IN EXCLUSIVE MODE`;
}
