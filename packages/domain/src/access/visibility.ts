// The rows that a caller may see, as conditions that every query includes.
import type { Prisma } from '@earnest/db';
import type { Caller } from './caller';
import { authorize, may } from './permissions';

/** The schools that the caller is confined to, or undefined if they see them all. */
export function schoolLimit({ role, schoolIds }: Caller): { in: number[] } | undefined {
  return role === 'REVIEWER' ? { in: schoolIds } : undefined;
}

export function visibleStudents(caller: Caller): Prisma.StudentWhereInput {
  authorize(caller, 'students:read');
  const schoolId = schoolLimit(caller);
  // A student who has moved stays visible to the school that holds a flag about them.
  return {
    sample: caller.sample,
    ...(schoolId && { OR: [{ schoolId }, { flags: { some: { schoolId } } }] }),
  };
}

export function visibleSchools(caller: Caller): Prisma.SchoolWhereInput {
  return { sample: caller.sample, id: schoolLimit(caller) };
}

export function visibleClasses(caller: Caller): Prisma.ClassWhereInput {
  return { sample: caller.sample, schoolId: schoolLimit(caller) };
}

export function visibleFlags(caller: Caller): Prisma.FlagWhereInput {
  authorize(caller, 'flags:read');
  return { sample: caller.sample, schoolId: schoolLimit(caller) };
}

export function visibleDatasets(caller: Caller): Prisma.DatasetWhereInput {
  authorize(caller, 'runs:read');
  return { sample: caller.sample };
}

/** A reviewer sees a run only as the source of a result: its method, not its cohort-wide figures. */
export function visibleRuns(caller: Caller): Prisma.RunWhereInput {
  return {
    sample: caller.sample,
    research: may(caller, 'runs:read') ? undefined : false,
    // A restricted cohort's runs would show which pseudonyms have the attribute that defines it.
    ...(!may(caller, 'students:read') && {
      OR: [{ cohortId: null }, { cohort: { restricted: false } }],
    }),
  };
}

/** In a smaller group, a pseudonym or a rate hides nobody. */
export const SMALLEST_GROUP = 10;

export function runsWithVisibleResults(caller: Caller): Prisma.RunWhereInput {
  const resultCount = may(caller, 'students:read') ? undefined : { gte: SMALLEST_GROUP };
  return { ...visibleRuns(caller), status: 'SUCCEEDED', resultCount };
}

export function visibleResults(caller: Caller): Prisma.ResultWhereInput {
  return { run: runsWithVisibleResults(caller), schoolId: schoolLimit(caller) };
}
