import type { Prisma, Role, Transaction } from '@earnest/db';
import { authorize, may, schoolLimit, type Caller } from '../access';
import { containing, paginate, type Page, type PageRequest, type SortKey } from '../paging';

export const PASSWORD_PROVIDER = 'credential';

export type PersonStatus = 'INVITED' | 'ACTIVE' | 'DISABLED';

/** Colleagues see a name. Only admins and the person themselves see the details. */
export interface Person {
  id: string;
  name: string;
  details?: {
    email: string;
    role: Role;
    status: PersonStatus;
    schoolIds: number[];
    hasPassword: boolean;
    hasSingleSignOn: boolean;
  };
}

export interface PersonFilter {
  /** Part of a name or email address. */
  search?: string;
  role?: Role;
  status?: PersonStatus;
}

export const WITH_STATUS: Record<PersonStatus, Prisma.UserWhereInput> = {
  INVITED: { disabledAt: null, accounts: { none: {} } },
  ACTIVE: { disabledAt: null, accounts: { some: {} } },
  DISABLED: { disabledAt: { not: null } },
};

const BY_NAME: SortKey[] = [
  { path: 'name', direction: 'asc', type: 'text' },
  { path: 'id', direction: 'asc', type: 'text' },
];

async function findPeople(
  caller: Caller,
  query: Pick<Prisma.UserFindManyArgs, 'where' | 'orderBy' | 'take'>,
  client: Transaction = caller.db.prisma,
): Promise<Person[]> {
  const users = await client.user.findMany({
    ...query,
    include: {
      schools: { where: { sample: caller.sample }, select: { id: true }, orderBy: { name: 'asc' } },
      accounts: { select: { providerId: true } },
    },
  });
  return users.map(({ id, name, email, role, disabledAt, schools, accounts }) => {
    if (!may(caller, 'people:manage') && signedInUserId(caller) !== id) return { id, name };
    const details: Person['details'] = {
      email,
      role,
      status: disabledAt ? 'DISABLED' : accounts.length > 0 ? 'ACTIVE' : 'INVITED',
      schoolIds: schools.map((school) => school.id),
      hasPassword: accounts.some(({ providerId }) => providerId === PASSWORD_PROVIDER),
      hasSingleSignOn: accounts.some(({ providerId }) => providerId !== PASSWORD_PROVIDER),
    };
    return { id, name, details };
  });
}

/** Null for a token, which acts in its own name and not its owner's. */
export function signedInUserId({ key, userId }: Caller): string | null {
  return key === `user:${userId}` ? userId : null;
}

export function peopleById(caller: Caller, ids: readonly string[]): Promise<Person[]> {
  const visible = ids.filter((id) => may(caller, 'flags:read') || id === signedInUserId(caller));
  return findPeople(caller, { where: { id: { in: visible } } });
}

export function listPeople(
  caller: Caller,
  { search, role, status }: PersonFilter,
  page: PageRequest,
): Promise<Page<Person>> {
  authorize(caller, 'people:manage');
  const where: Prisma.UserWhereInput = {
    role,
    ...(status && WITH_STATUS[status]),
    ...(search && { OR: [{ name: containing(search) }, { email: containing(search) }] }),
  };
  return paginate(page, {
    where,
    order: BY_NAME,
    find: (query) => findPeople(caller, query),
    count: caller.db.prisma.user.count,
  });
}

/**
 * Those who could open a flag at each of these schools (null for a flag without one), and so can
 * be assigned it. A reviewer learns only of admins and of colleagues at their own schools.
 */
export function assignablePeople(
  caller: Caller,
  schoolIds: readonly (number | null)[] = [],
  client: Transaction = caller.db.prisma,
): Promise<Person[]> {
  authorize(caller, 'flags:read');
  const own = schoolLimit(caller);
  const reviewers: Prisma.UserWhereInput = {
    role: 'REVIEWER',
    schools: { some: { sample: caller.sample, id: own } },
    AND: [...new Set(schoolIds)].map((id) => ({
      schools: { some: { id: { ...own, equals: id ?? 0 } } },
    })),
  };
  const where = { disabledAt: null, OR: [{ role: 'ADMIN' as const }, reviewers] };
  return findPeople(caller, { where, orderBy: [{ name: 'asc' }, { id: 'asc' }] }, client);
}
