import type { ApiToken, Database, User } from '@earnest/db';
import type { Actor } from './caller';
import { sha256 } from './secrets';

const WITH_SCHOOLS = { include: { schools: { select: { id: true } } } } as const;
const LAST_USE_PRECISION_MS = 60_000;

/** Read afresh for every request, so that disabling someone takes effect at once. */
export async function actorForUser({ prisma }: Database, id: string): Promise<Actor | null> {
  const user = await prisma.user.findFirst({ where: { id, disabledAt: null }, ...WITH_SCHOOLS });
  return (
    user && {
      key: `user:${id}`,
      name: user.name,
      role: user.role,
      userId: id,
      schoolIds: user.schools.map((school) => school.id),
    }
  );
}

export type OwnedToken = ApiToken & { user: User | null };
export type TokenStatus = 'ACTIVE' | 'REVOKED' | 'EXPIRED' | 'SUSPENDED';

export function tokenStatus({ revokedAt, expiresAt, role, user }: OwnedToken): TokenStatus {
  if (revokedAt) return 'REVOKED';
  if (expiresAt && expiresAt < new Date()) return 'EXPIRED';
  // A token never outranks its owner, whose role may have changed since it was made.
  const outranksOwner = user && user.role !== 'ADMIN' && user.role !== role;
  return user?.disabledAt || outranksOwner ? 'SUSPENDED' : 'ACTIVE';
}

export async function actorForToken({ prisma }: Database, secret: string): Promise<Actor | null> {
  const now = new Date();
  const token = await prisma.apiToken.findUnique({
    where: { hash: sha256(secret) },
    include: { user: WITH_SCHOOLS },
  });
  if (!token || tokenStatus(token) !== 'ACTIVE') return null;
  if (Number(now) - Number(token.lastUsedAt) > LAST_USE_PRECISION_MS) {
    await prisma.apiToken.update({ where: { id: token.id }, data: { lastUsedAt: now } });
  }
  const schoolIds = token.user?.schools.map((school) => school.id) ?? [];
  return {
    key: `token:${token.id}`,
    name: token.name,
    role: token.role,
    userId: token.userId,
    schoolIds,
  };
}
