import type { ApiToken, Database, Role, Transaction } from '@earnest/db';
import {
  authorize,
  cleanName,
  newSecret,
  RequestError,
  required,
  sha256,
  systemCaller,
  type Caller,
  type OwnedToken,
} from '../access';
import { recordAudit } from '../audit';
import { NEWEST_FIRST, paginate, type Page, type PageRequest } from '../paging';

export interface NewApiToken {
  name: string;
  role: Role;
  expiresAt?: Date | null;
}

const include = { user: true } as const;

export function createApiToken(
  caller: Caller,
  token: NewApiToken,
): Promise<{ token: OwnedToken; secret: string }> {
  authorize(caller, 'people:manage');
  if (token.role === 'REVIEWER') {
    throw new RequestError(
      'INVALID',
      'A reviewer is a person with schools, and signs in. Choose another role.',
      ['role'],
    );
  }
  if (token.expiresAt && token.expiresAt <= new Date())
    throw new RequestError('INVALID', 'Give an expiry in the future.', ['expiresAt']);
  return caller.db.prisma.$transaction((transaction) => insertToken(caller, transaction, token));
}

/**
 * Makes the first token of an installation, and answers whether it did. The token exists only once
 * `keep` has stored its secret, so after a crash the next start makes another. Servers take turns.
 */
export function createFirstToken(
  db: Database,
  keep: (secret: string) => Promise<void>,
): Promise<boolean> {
  return db.prisma.$transaction(async (transaction) => {
    await transaction.$executeRaw`LOCK TABLE "ApiToken" IN SHARE ROW EXCLUSIVE MODE`;
    if (await transaction.apiToken.findFirst()) return false;
    const first = { name: 'First admin token', role: 'ADMIN' } as const;
    await keep((await insertToken(systemCaller(db), transaction, first)).secret);
    return true;
  });
}

async function insertToken(
  caller: Caller,
  transaction: Transaction,
  { name, role, expiresAt }: NewApiToken,
): Promise<{ token: OwnedToken; secret: string }> {
  const secret = `earnest_${newSecret()}`;
  const token = await transaction.apiToken.create({
    data: {
      name: cleanName(name, 'name'),
      role,
      expiresAt,
      hash: sha256(secret),
      userId: caller.userId,
    },
    include,
  });
  await recordAudit(caller, { action: 'token.created', detail: described(token) }, transaction);
  return { token, secret };
}

export function revokeApiToken(caller: Caller, id: number): Promise<OwnedToken> {
  authorize(caller, 'people:manage');
  return caller.db.prisma.$transaction(async (transaction) => {
    const { count } = await transaction.apiToken.updateMany({
      where: { id, revokedAt: null },
      data: { revokedAt: new Date() },
    });
    const found = await transaction.apiToken.findUnique({ where: { id }, include });
    const token = required(found, 'token', ['id']);
    if (count > 0)
      await recordAudit(caller, { action: 'token.revoked', detail: described(token) }, transaction);
    return token;
  });
}

function described({ id, name, role }: ApiToken): { tokenId: number; name: string; role: Role } {
  return { tokenId: id, name, role };
}

export function listApiTokens(caller: Caller, page: PageRequest): Promise<Page<OwnedToken>> {
  authorize(caller, 'people:manage');
  const { apiToken } = caller.db.prisma;
  return paginate(page, {
    where: {},
    order: NEWEST_FIRST,
    find: (query) => apiToken.findMany({ ...query, include }),
    count: apiToken.count,
  });
}

export function apiTokensById(caller: Caller, ids: readonly number[]): Promise<OwnedToken[]> {
  authorize(caller, 'people:manage');
  return caller.db.prisma.apiToken.findMany({ where: { id: { in: [...ids] } }, include });
}
