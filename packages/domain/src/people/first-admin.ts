import type { Database, User } from '@earnest/db';
import { cleanName, newSecret, RequestError, sha256, callerForUser } from '../access';
import { recordAudit } from '../audit';
import { LINK_LIFETIME_MS } from './access-links';
import { addPassword, cleanEmail, hashNewPassword, removeWaysIn } from './credentials';
import { WITH_STATUS } from './find-people';

/** The secret of a one-time link that creates the first admin, or null if an admin can sign in already. */
export async function newSetupSecret(db: Database): Promise<string | null> {
  if (await hasAdmin(db)) return null;
  const secret = newSecret();
  await db.prisma.accessLink.create({
    data: { hash: sha256(secret), expiresAt: new Date(Date.now() + LINK_LIFETIME_MS.invitation) },
  });
  return secret;
}

async function hasAdmin({ prisma }: Database): Promise<boolean> {
  return (await prisma.user.count({ where: { role: 'ADMIN', ...WITH_STATUS.ACTIVE } })) > 0;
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
  if (!(await db.prisma.accessLink.findFirst({ where: link })) || (await hasAdmin(db))) throw spent;
  const hash = await hashNewPassword(password);
  return db.prisma.$transaction(async (transaction) => {
    if ((await transaction.accessLink.deleteMany({ where: { userId: null } })).count === 0)
      throw spent;
    // A program with the first token may have invited them already.
    const user = await transaction.user.upsert({
      where: { email: person.email },
      create: person,
      update: { ...person, disabledAt: null },
    });
    await removeWaysIn(transaction, user.id);
    await addPassword(transaction, user.id, hash);
    await recordAudit(
      callerForUser(db, user),
      { action: 'user.created', detail: { userId: user.id, role: user.role } },
      transaction,
    );
    return user;
  });
}
