import { hashPassword } from 'better-auth/crypto';
import * as z from 'zod';
import type { Database, User } from '@earnest/db';
import { cleanName, newSecret, RequestError, sha256, systemCaller } from '../access';
import { recordAudit } from '../audit';

export const PASSWORD_LENGTH = { shortest: 12, longest: 128 };
const LINK_LIFETIME_MS = 7 * 24 * 3600 * 1000;

/** The secret of a one-time link that creates the first admin, or null if there is someone already. */
export async function newSetupSecret({ prisma }: Database): Promise<string | null> {
  if (await prisma.user.findFirst({ select: { id: true } })) return null;
  const secret = newSecret();
  await prisma.accessLink.create({
    data: { hash: sha256(secret), expiresAt: new Date(Date.now() + LINK_LIFETIME_MS) },
  });
  return secret;
}

export interface FirstAdmin {
  secret: string;
  name: string;
  email: string;
  password: string;
}

export async function createFirstAdmin(
  db: Database,
  { secret, name, email, password }: FirstAdmin,
): Promise<User> {
  const person = {
    name: cleanName(name, 'name'),
    email: cleanEmail(email),
    role: 'ADMIN' as const,
  };
  const link = { hash: sha256(secret), userId: null, expiresAt: { gt: new Date() } };
  const spent = new RequestError(
    'NOT_FOUND',
    'This link has expired or has been used. Restart Earnest for a new one, or sign in.',
    ['secret'],
  );
  // Looked up first, so that a stranger cannot make the server hash passwords.
  if (!(await db.prisma.accessLink.findFirst({ where: link }))) throw spent;
  const hash = await hashNewPassword(password);
  return db.prisma.$transaction(async (transaction) => {
    if ((await transaction.accessLink.deleteMany({ where: { userId: null } })).count === 0)
      throw spent;
    const user = await transaction.user.create({ data: person });
    await transaction.account.create({
      data: { userId: user.id, providerId: 'credential', accountId: user.id, password: hash },
    });
    await recordAudit(
      systemCaller(db),
      { action: 'user.created', detail: { userId: user.id, role: user.role } },
      transaction,
    );
    return user;
  });
}

export function cleanEmail(text: string): string {
  const email = text.trim().toLowerCase();
  if (z.email().safeParse(email).success) return email;
  throw new RequestError('INVALID', 'Give an email address, such as name@example.org.', ['email']);
}

export function hashNewPassword(password: string): Promise<string> {
  const { shortest, longest } = PASSWORD_LENGTH;
  if (password.length >= shortest && password.length <= longest) return hashPassword(password);
  throw new RequestError('INVALID', `Choose a password of ${shortest} to ${longest} characters.`, [
    'password',
  ]);
}
