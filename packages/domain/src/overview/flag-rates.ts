import { ANALYSES, analysisOf } from '@earnest/core/catalogue';
import { wilsonInterval } from '@earnest/core/stats';
import { numberArray, Prisma, textArray, type FlagUse } from '@earnest/db';
import { authorize, schoolLimit, type Caller } from '../access';
import { cohortStudentsWhere } from '../cohorts';
import { kindOf, type FlagKind } from '../flags';
import { newestResults } from '../results/newest-results';

const GROUP_KEYS = {
  SCHOOL: Prisma.sql`tally."schoolId"`,
  CLASS: Prisma.sql`tally."classId"`,
  LESSON: Prisma.sql`tally."lessonId"`,
  TEST: Prisma.sql`run."testId"`,
  MONTH: Prisma.sql`run.month`,
};
export type RateGrouping = keyof typeof GROUP_KEYS;

export interface RateFilter {
  kind?: FlagKind;
  use?: FlagUse;
  schoolId?: number;
  classId?: number;
  testId?: number;
  lessonId?: number;
  cohortId?: number;
  /** Only the groups with these ids. */
  keys?: readonly number[];
  from?: Date;
  to?: Date;
}

interface Counts {
  /** The group's id, or its month as 202703. Null for the whole, and for results outside any group. */
  key: number | null;
  results: number;
  assessed: number;
  flagged: number;
}

export interface FlagRate extends Counts {
  by?: RateGrouping;
  use: FlagUse;
  share: { rate: number; low: number; high: number } | null;
}

/** One rate for each use in each group. Months come in order; other groups by concern. */
export async function flagRates(
  caller: Caller,
  by: RateGrouping | undefined,
  filter: RateFilter,
  top = Infinity,
): Promise<FlagRate[]> {
  authorize(caller, 'flags:read');
  const key = by ? GROUP_KEYS[by] : Prisma.sql`NULL::int`;
  const kinds = ANALYSES.filter(
    ({ raises }) =>
      raises &&
      raises === (filter.use ?? raises) &&
      kindOf(raises) === (filter.kind ?? kindOf(raises)),
  );
  const runs = Prisma.sql`
    SELECT run.id, run.kind, "testId", "takenOn", to_char("takenOn", 'YYYYMM')::int AS month
    FROM "Run" run JOIN "Dataset" dataset ON dataset.id = run."datasetId"
    WHERE run.sample = ${caller.sample} AND run.status = 'SUCCEEDED' AND NOT research
      AND run.kind = ANY (${textArray(kinds.map(({ kind }) => kind))})
      ${filter.from ? Prisma.sql`AND "takenOn" >= ${filter.from}::date` : Prisma.empty}
      ${filter.to ? Prisma.sql`AND "takenOn" <= ${filter.to}::date` : Prisma.empty}`;
  const tallies =
    filter.cohortId === undefined
      ? Prisma.sql`"RunTally"`
      : await cohortResults(caller, filter.cohortId);
  const rows = await caller.db.prisma.$queryRaw<(Counts & { kind: string })[]>`
    WITH run AS MATERIALIZED (${runs})
    SELECT kind, ${key} AS key, sum(results)::int AS results, sum(assessed)::int AS assessed, sum(flagged)::int AS flagged
    FROM ${tallies} tally JOIN run ON run.id = tally."runId"
    WHERE true ${among(GROUP_KEYS.SCHOOL, schoolLimit(caller)?.in)} ${among(key, filter.keys)}
      ${among(GROUP_KEYS.SCHOOL, filter.schoolId)} ${among(GROUP_KEYS.CLASS, filter.classId)}
      ${among(GROUP_KEYS.TEST, filter.testId)} ${among(GROUP_KEYS.LESSON, filter.lessonId)}
      ${by === 'TEST' || by === 'LESSON' ? Prisma.sql`AND ${key} IS NOT NULL` : Prisma.empty}
    GROUP BY 1, 2 ORDER BY 2, 1`;
  const rates = rows.map(({ kind, ...counts }): FlagRate => {
    const { flagged, assessed } = counts;
    const share = assessed
      ? { rate: flagged / assessed, ...wilsonInterval(flagged, assessed) }
      : null;
    return { ...counts, by, use: analysisOf(kind).raises as FlagUse, share };
  });
  if (by && by !== 'MONTH') rates.sort((left, right) => concern(right) - concern(left));
  const taken = { PREKNOWLEDGE: 0, ERASURE: 0, GAIN: 0, GAMING: 0 };
  return rates.filter(({ use }) => taken[use]++ < top);
}

/** The lower end of the interval. A lone flag is no pattern, so "1 of 1" follows every group with two. */
function concern({ flagged, share }: FlagRate): number {
  return (share?.low ?? -1) + (flagged > 1 ? 1 : 0);
}

function among(column: Prisma.Sql, ids: number | readonly number[] | undefined): Prisma.Sql {
  if (ids === undefined) return Prisma.empty;
  return Prisma.sql`AND ${column} = ANY (${numberArray([ids].flat(), 'int')})`;
}

/** Tallies cannot be split by student, so a cohort's own newest results stand in, as tallies of one. */
async function cohortResults(caller: Caller, cohortId: number): Promise<Prisma.Sql> {
  const students = await caller.db.prisma.student.findMany({
    where: await cohortStudentsWhere(caller, cohortId),
    select: { id: true },
  });
  const studentIds = students.map(({ id }) => id);
  const newest = newestResults(Prisma.sql`"studentId" = ANY (${numberArray(studentIds, 'int')})`);
  return Prisma.sql`(
    SELECT "runId", "lessonId", "schoolId", "classId", 1 AS results, ok::int AS assessed, flagged::int FROM (${newest}) newest)`;
}
