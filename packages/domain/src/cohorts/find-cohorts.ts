import type { Cohort, Prisma, Transaction } from '@earnest/db';
import { authorize, may, required, type Caller } from '../access';
import { BY_NAME, containing, paginate, type Page, type PageRequest } from '../paging';
import { isTooSmall } from '../research';
import { membershipWhere, type CohortDefinition } from './cohort-filter';
import { countMembers } from './count-members';

export function visibleCohorts(caller: Caller): Prisma.CohortWhereInput {
  authorize(caller, 'runs:read');
  return { sample: caller.sample, restricted: may(caller, 'students:read') ? undefined : false };
}

export function listCohorts(
  caller: Caller,
  { search }: { search?: string },
  page: PageRequest,
): Promise<Page<Cohort>> {
  const { cohort } = caller.db.prisma;
  return paginate(page, {
    where: { ...visibleCohorts(caller), name: search ? containing(search) : undefined },
    order: BY_NAME,
    find: (query) => cohort.findMany(query),
    count: cohort.count,
  });
}

export function cohortsById(caller: Caller, ids: readonly number[]): Promise<Cohort[]> {
  return caller.db.prisma.cohort.findMany({
    where: { ...visibleCohorts(caller), id: { in: [...ids] } },
  });
}

export async function findCohort(
  caller: Caller,
  id: number,
  field: string,
  transaction: Transaction = caller.db.prisma,
): Promise<Cohort> {
  const found = await transaction.cohort.findFirst({ where: { ...visibleCohorts(caller), id } });
  return required(found, 'cohort', [field]);
}

/** The condition for the students of a cohort that the caller may see. */
export async function cohortStudentsWhere(
  caller: Caller,
  cohortId: number,
): Promise<Prisma.StudentWhereInput> {
  return membershipWhere(await findCohort(caller, cohortId, 'cohortId'));
}

/** How many students each has now, or null where they are too few for the caller to be told. */
export async function cohortSizes(
  caller: Caller,
  cohorts: readonly CohortDefinition[],
): Promise<(number | null)[]> {
  const sizes = await countMembers(caller.db, cohorts);
  // "None" must look like "a few", or a filter would show whether anyone meets it.
  return sizes.map((size) => (isTooSmall(caller, Math.max(size, 1)) ? null : size));
}
