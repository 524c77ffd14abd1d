import type { Cohort } from '@earnest/db';
import { authorize, cleanName, may, RequestError, SMALLEST_GROUP, type Caller } from '../access';
import { recordAudit } from '../audit';
import { assertAttributesAllowed, researchPolicy } from '../research';
import { listAttributes } from './attribute-values';
import type { CohortFilter } from './cohort-filter';
import { countMembers } from './count-members';
import { cohortSizes, findCohort } from './find-cohorts';
import { listedStudentIds, type StudentList } from './listed-students';
import { isRestricted, lockPolicy } from './set-policy';

export type FilterRequest = Partial<Omit<CohortFilter, 'yearStartMonth'>>;

export interface CohortRequest extends StudentList {
  name: string;
  filter?: FilterRequest;
}

const MOST_FILTER_VALUES = 200;
const [FIRST_YEAR, LAST_YEAR] = [1900, 2200];

/** A cohort's definition never changes, so that a run's record of it stays true. */
export async function createCohort(caller: Caller, request: CohortRequest): Promise<Cohort> {
  authorize(caller, 'research:define');
  const { db, sample } = caller;
  const name = cleanName(request.name, 'name');
  if ([request.filter, request.pseudonyms, request.externalIds].filter(Boolean).length !== 1)
    throw new RequestError('INVALID', 'Give one of "filter", "pseudonyms" and "externalIds".');
  const filter = request.filter ? await checkedFilter(caller, request.filter) : null;
  const members = filter ? [] : await listedStudentIds(caller, request);
  const [size] = filter ? await countMembers(db, [{ id: 0, sample, filter }]) : [members.length];
  if (size < SMALLEST_GROUP) {
    throw new RequestError(
      'INVALID',
      `A cohort needs at least ${SMALLEST_GROUP} students, and this has fewer. Widen it.`,
      filter ? ['filter'] : [],
    );
  }
  return db.prisma.$transaction(async (transaction) => {
    await lockPolicy(transaction);
    if (await transaction.cohort.count({ where: { sample, name } }))
      throw new RequestError('CONFLICT', 'Another cohort has this name. Choose a new one.', [
        'name',
      ]);
    const cohort = await transaction.cohort.create({
      data: {
        sample,
        name,
        filter: filter ? { ...filter } : undefined,
        restricted: isRestricted(filter, await researchPolicy(caller, transaction)),
        createdBy: caller.name,
        members: { createMany: { data: members.map((studentId) => ({ studentId })) } },
      },
    });
    const detail = { cohortId: cohort.id };
    await recordAudit(caller, { action: 'cohort.created', detail }, transaction);
    return cohort;
  });
}

/** The size that a cohort with this filter would have. */
export async function filterSize(caller: Caller, request: FilterRequest): Promise<number | null> {
  authorize(caller, 'research:define');
  const filter = await checkedFilter(caller, request);
  const [size] = await cohortSizes(caller, [{ id: 0, sample: caller.sample, filter }]);
  return size;
}

export async function deleteCohort(caller: Caller, id: number): Promise<void> {
  authorize(caller, 'research:define');
  await caller.db.prisma.$transaction(async (transaction) => {
    await transaction.$executeRaw`SELECT FROM "Cohort" WHERE id = ${id} FOR UPDATE`;
    await findCohort(caller, id, 'id', transaction);
    if (await transaction.run.count({ where: { cohortId: id } }))
      throw new RequestError('CONFLICT', 'Runs have used this cohort, so it is kept.', ['id']);
    await transaction.cohort.delete({ where: { id } });
    await recordAudit(caller, { action: 'cohort.deleted', detail: { cohortId: id } }, transaction);
  });
}

async function checkedFilter(caller: Caller, request: FilterRequest): Promise<CohortFilter> {
  const { schoolIds = [], classIds = [], attributes = [], year = null } = request;
  const refuse = (message: string): never => {
    throw new RequestError('INVALID', message, ['filter']);
  };
  const values = attributes.flatMap((attribute) => attribute.values);
  if (schoolIds.length + classIds.length + values.length > MOST_FILTER_VALUES)
    refuse(`A filter can name up to ${MOST_FILTER_VALUES} schools, classes and values.`);
  if (year !== null && (year < FIRST_YEAR || year > LAST_YEAR))
    refuse('Give the year in which the school year starts, such as 2026.');
  if (attributes.some((attribute) => attribute.values.length === 0))
    refuse('Give at least one value for each attribute.');
  const policy = await researchPolicy(caller);
  const names = attributes.map(({ name }) => name);
  assertAttributesAllowed(caller, policy, names, 'filter');
  if (names.length > 0 && !may(caller, 'students:read')) {
    // A rare value could stand in for a name.
    const offered = new Map((await listAttributes(caller)).map((one) => [one.name, one.values]));
    if (!attributes.every((one) => one.values.every((it) => offered.get(one.name)?.includes(it))))
      refuse(`Researchers may use only values that ${SMALLEST_GROUP} or more students share.`);
  }
  return { schoolIds, classIds, attributes, year, yearStartMonth: policy.yearStartMonth };
}
