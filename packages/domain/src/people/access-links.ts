// There is no mail server: an admin passes on a one-time link, which invites or resets a password.
import type { Database, Prisma, Transaction, User } from '@earnest/db';
import { callerForUser, newSecret, RequestError, sha256 } from '../access';
import { recordAudit } from '../audit';
import { addPassword, hashNewPassword, removeWaysIn } from './credentials';
import { unlockAccount } from './sign-in-throttle';

const DAY_MS = 24 * 3600 * 1000;
export const LINK_LIFETIME_MS = { invitation: 7 * DAY_MS, reset: DAY_MS };

export interface IssuedLink {
  /** On the installation's own address. After the #, the secret reaches no server log. */
  path: string;
  expiresAt: Date;
}

/** Any earlier link of theirs stops working. */
export async function issueLink(
  transaction: Transaction,
  userId: string,
  purpose: keyof typeof LINK_LIFETIME_MS,
): Promise<IssuedLink> {
  const secret = newSecret();
  const expiresAt = new Date(Date.now() + LINK_LIFETIME_MS[purpose]);
  await transaction.accessLink.deleteMany({ where: { userId } });
  await transaction.accessLink.create({ data: { hash: sha256(secret), userId, expiresAt } });
  return { path: `/welcome#${secret}`, expiresAt };
}

function unspent(secret: string): Prisma.AccessLinkWhereInput {
  return { hash: sha256(secret), expiresAt: { gt: new Date() } };
}

/** Whose link this is, or null if it no longer works. */
export function linkHolder({ prisma }: Database, secret: string): Promise<User | null> {
  return prisma.user.findFirst({
    where: { disabledAt: null, accessLinks: { some: unspent(secret) } },
  });
}

function spentLinkError(): RequestError {
  return new RequestError(
    'NOT_FOUND',
    'This link has expired or has been used. Ask an admin for a new one.',
    ['secret'],
  );
}

/** Spends the link. Whoever else could sign in as this person, or had done so, no longer can. */
export async function redeemLink(
  db: Database,
  secret: string,
  prepare: (user: User) => Promise<(transaction: Transaction) => Promise<void>>,
): Promise<User> {
  const user = await linkHolder(db, secret);
  if (!user) throw spentLinkError();
  const addWayIn = await prepare(user);
  await db.prisma.$transaction(async (transaction) => {
    const { count } = await transaction.accessLink.deleteMany({ where: unspent(secret) });
    if (count === 0) throw spentLinkError();
    await removeWaysIn(transaction, user.id);
    await unlockAccount(transaction, user.email);
    await addWayIn(transaction);
  });
  return user;
}

export function setPasswordByLink(db: Database, secret: string, password: string): Promise<User> {
  // The link is checked first, so that a stranger cannot make the server hash passwords.
  return redeemLink(db, secret, async (user) => {
    const hash = await hashNewPassword(password);
    return async (transaction) => {
      await addPassword(transaction, user.id, hash);
      await recordAudit(callerForUser(db, user), { action: 'password.set' }, transaction);
    };
  });
}
