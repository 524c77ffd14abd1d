import type { Cohort, Prisma } from '@earnest/db';

/** A student must meet every condition given, and any one of the values within a condition. */
export interface CohortFilter {
  schoolIds: number[];
  classIds: number[];
  attributes: { name: string; values: string[] }[];
  /** The calendar year in which the school year starts. */
  year: number | null;
  /** As it stood when the cohort was saved, so that a later change cannot move the cohort. */
  yearStartMonth: number;
}

export type CohortDefinition = Pick<Cohort, 'id' | 'sample'> & { filter: unknown };

export function filterOf({ filter }: { filter: unknown }): CohortFilter | null {
  return filter as CohortFilter | null;
}

/**
 * The condition for a cohort's students. A filter with no year of its own is read in the school
 * year of `asOf`, so that "grade 6" does not also mean last year's; with neither, in any year.
 * count-members.ts has the same in SQL.
 */
export function membershipWhere(cohort: CohortDefinition, asOf?: Date): Prisma.StudentWhereInput {
  const { id, sample } = cohort;
  const filter = filterOf(cohort);
  if (!filter) return { sample, cohorts: { some: { cohortId: id } } };
  const period = periodOf(filter, asOf);
  const record: Prisma.StudentRecordWhereInput = { dataset: { status: 'READY', takenOn: period } };
  return {
    sample,
    AND: [
      placement(filter, record, period),
      ...filter.attributes.map((attribute) => withAttribute(attribute, record)),
    ],
  };
}

interface Period {
  gte: Date;
  lt: Date;
}

export function periodOf({ year, yearStartMonth }: CohortFilter, asOf?: Date): Period | undefined {
  const month = yearStartMonth - 1;
  const first = year ?? (asOf && asOf.getUTCFullYear() - Number(asOf.getUTCMonth() < month));
  if (first === undefined) return undefined;
  return { gte: new Date(Date.UTC(first, month)), lt: new Date(Date.UTC(first + 1, month)) };
}

/** One record, or one enrolment, must have the school, the class and the year together. */
function placement(
  { schoolIds, classIds }: CohortFilter,
  record: Prisma.StudentRecordWhereInput,
  period?: Period,
): Prisma.StudentWhereInput {
  const [schoolId, classId] = [schoolIds, classIds].map((ids) =>
    ids.length > 0 ? { in: ids } : undefined,
  );
  const enrolled: Prisma.EnrolmentWhereInput = period
    ? { startsOn: { lt: period.lt }, OR: [{ endsOn: null }, { endsOn: { gte: period.gte } }] }
    : {};
  return {
    OR: [
      { records: { some: { ...record, schoolId, classId } } },
      { enrolments: { some: { ...enrolled, schoolId, classId } } },
    ],
  };
}

/** Imports are dated and the roster is not, so the roster counts only where no import says. */
function withAttribute(
  { name, values }: CohortFilter['attributes'][number],
  record: Prisma.StudentRecordWhereInput,
): Prisma.StudentWhereInput {
  const path = [name];
  const matches = values.map((equals) => ({ attributes: { path, equals } }));
  return {
    OR: [
      { records: { some: { ...record, OR: matches } } },
      {
        OR: matches,
        records: { none: { ...record, attributes: { path, string_starts_with: '' } } },
      },
    ],
  };
}
