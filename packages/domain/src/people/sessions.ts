import type { Database, Prisma } from '@earnest/db';
import { callerForUser, systemCaller } from '../access';
import { recordAudit } from '../audit';

type SessionAction = 'session.started' | 'session.refused' | 'session.ended' | 'password.changed';

/** What a stranger typed is not recorded: it may be a password, put in the wrong box. */
export async function recordSessionEvent(
  db: Database,
  who: { id: string } | { email: string } | null,
  action: SessionAction,
  detail: Prisma.InputJsonObject,
): Promise<void> {
  const user = who && (await db.prisma.user.findUnique({ where: who }));
  const stranger = { ...systemCaller(db), key: 'stranger', name: 'Someone unknown' };
  await recordAudit(user ? callerForUser(db, user) : stranger, { action, detail });
}

export async function emailOf({ prisma }: Database, id: string): Promise<string> {
  return (await prisma.user.findUniqueOrThrow({ where: { id } })).email;
}

export async function endSession({ prisma }: Database, id: string): Promise<void> {
  await prisma.session.deleteMany({ where: { id } });
}

/** better-auth removes an expired session only if its cookie comes back, which a browser never lets it do. */
export async function deleteExpiredSessions({ prisma }: Database): Promise<void> {
  await prisma.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
}
