import type { ApiToken, Role } from '@earnest/db';
import {
  authorize,
  cleanName,
  newSecret,
  RequestError,
  required,
  sha256,
  type Caller,
} from '../access';
import { recordAudit } from '../audit';
import { NEWEST_FIRST, paginate, type Page, type PageRequest } from '../paging';

export interface NewApiToken {
  name: string;
  role: Role;
  expiresAt?: Date | null;
}

export async function createApiToken(
  caller: Caller,
  { name, role, expiresAt }: NewApiToken,
): Promise<{ token: ApiToken; secret: string }> {
  authorize(caller, 'people:manage');
  if (role === 'REVIEWER') {
    throw new RequestError(
      'INVALID',
      'A reviewer is a person with schools, and signs in. Choose another role.',
      ['role'],
    );
  }
  const secret = `earnest_${newSecret()}`;
  const data = {
    name: cleanName(name, 'name'),
    role,
    expiresAt,
    hash: sha256(secret),
    userId: caller.userId,
  };
  return caller.db.prisma.$transaction(async (transaction) => {
    const token = await transaction.apiToken.create({ data });
    await recordAudit(
      caller,
      { action: 'token.created', detail: { tokenId: token.id, role } },
      transaction,
    );
    return { token, secret };
  });
}

export async function revokeApiToken(caller: Caller, id: number): Promise<ApiToken> {
  authorize(caller, 'people:manage');
  return caller.db.prisma.$transaction(async (transaction) => {
    const { count } = await transaction.apiToken.updateMany({
      where: { id, revokedAt: null },
      data: { revokedAt: new Date() },
    });
    if (count > 0)
      await recordAudit(caller, { action: 'token.revoked', detail: { tokenId: id } }, transaction);
    return required(await transaction.apiToken.findUnique({ where: { id } }), 'token', ['id']);
  });
}

export function listApiTokens(caller: Caller, page: PageRequest): Promise<Page<ApiToken>> {
  authorize(caller, 'people:manage');
  const { findMany: find, count } = caller.db.prisma.apiToken;
  return paginate(page, { where: {}, order: NEWEST_FIRST, find: (query) => find(query), count });
}

export function apiTokensById(caller: Caller, ids: readonly number[]): Promise<ApiToken[]> {
  authorize(caller, 'people:manage');
  return caller.db.prisma.apiToken.findMany({ where: { id: { in: [...ids] } } });
}
