import type { Cohort, Dataset, Transaction } from '@earnest/db';
import { RequestError, SMALLEST_GROUP, type Caller } from '../access';
import { findCohort, membershipWhere } from '../cohorts';
import { isFew } from '../research';

export interface FrozenCohort {
  cohort: Cohort;
  memberIds: number[];
}

/** Each cohort's students among those in the datasets that a run will read. */
export async function freezeCohorts(
  caller: Caller,
  transaction: Transaction,
  cohortIds: readonly number[],
  dataset: Dataset,
  earlierDatasetIds: number[],
): Promise<FrozenCohort[]> {
  const inData = { records: { some: { datasetId: { in: [dataset.id, ...earlierDatasetIds] } } } };
  const idsWhere = async (where: object): Promise<number[]> =>
    (
      await transaction.student.findMany({ where, select: { id: true }, orderBy: { id: 'asc' } })
    ).map(({ id }) => id);
  const everyone = await idsWhere(inData);
  const present = new Set(everyone);
  const frozen: FrozenCohort[] = [];
  for (const id of cohortIds) {
    const cohort = await findCohort(caller, id, 'cohortIds', transaction);
    const members = await idsWhere(membershipWhere(cohort, dataset.takenOn));
    const memberIds = members.filter((student) => present.has(student));
    if (memberIds.length < SMALLEST_GROUP) {
      refuse(
        `Fewer than ${SMALLEST_GROUP} students of "${cohort.name}" are in this dataset. Leave that cohort out, or choose another dataset.`,
      );
    }
    frozen.push({ cohort, memberIds });
  }
  const earlier = await transaction.run.findMany({
    where: {
      datasetId: dataset.id,
      cohort: { restricted: false },
      status: { notIn: ['FAILED', 'CANCELLED'] },
    },
    select: { cohort: true, memberIds: true },
  });
  assertApart(frozen, earlier as FrozenCohort[], everyone.length);
  return frozen;
}

/**
 * Two filters that differ by a few students would show whose pseudonyms those few have. A list
 * shows nothing new to the researcher who wrote it, and a restricted cohort is not shown at all.
 */
function assertApart(frozen: FrozenCohort[], earlier: FrozenCohort[], total: number): void {
  const isTelling = ({ cohort }: FrozenCohort): boolean => !!cohort.filter && !cohort.restricted;
  const others = earlier.filter(isTelling);
  const why = 'Comparing them could single those students out. Change the filter by more.';
  for (const one of frozen.filter(isTelling)) {
    const { cohort, memberIds } = one;
    if (isFew(total - memberIds.length))
      refuse(`"${cohort.name}" differs from the whole dataset by only a few students. ${why}`);
    const members = new Set(memberIds);
    for (const other of others.filter((it) => it.cohort.id !== cohort.id)) {
      const shared = other.memberIds.filter((id) => members.has(id)).length;
      if (shared > 0 && (isFew(members.size - shared) || isFew(other.memberIds.length - shared))) {
        refuse(
          `In this dataset, "${cohort.name}" differs from "${other.cohort.name}" by only a few students. ${why}`,
        );
      }
    }
    others.push(one);
  }
}

function refuse(message: string): never {
  throw new RequestError('INVALID', message, ['cohortIds']);
}
