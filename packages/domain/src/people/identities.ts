// Single sign-on. An email address can be changed or reused at a provider, so it never identifies anyone.
import type { Database, User } from '@earnest/db';
import { callerForUser, RequestError } from '../access';
import { recordAudit } from '../audit';
import { redeemLink } from './access-links';

export interface Identity {
  issuer: string;
  subject: string;
}

export function userWithIdentity(
  { prisma }: Database,
  { issuer, subject }: Identity,
): Promise<User | null> {
  return prisma.user.findFirst({
    where: { accounts: { some: { providerId: issuer, accountId: subject } } },
  });
}

/** Spends a one-time link, so that this identity is how its holder signs in from now on. */
export function connectIdentityByLink(
  db: Database,
  secret: string,
  { issuer, subject }: Identity,
): Promise<User> {
  return redeemLink(db, secret, async (user) => async (transaction) => {
    const { count } = await transaction.account.createMany({
      data: { userId: user.id, providerId: issuer, accountId: subject },
      skipDuplicates: true,
    });
    if (count === 0)
      throw new RequestError('CONFLICT', 'This identity belongs to another person in Earnest.');
    const event = { action: 'identity.connected', detail: { issuer, subject } };
    await recordAudit(callerForUser(db, user), event, transaction);
  });
}
