import { logFactorOf, meanByStudent, type Sample } from '@earnest/core/comparison';
import type { Database } from '@earnest/db';
import type { ResultColumn } from '../computation';
import type { RunRow } from '../runs';

/** A run's students who have a result. In a tutor log, each has one value over all their lessons. */
export interface RunSamples {
  /** 1 if any of their results is flagged. */
  flagged: Sample;
  /** ln B against honest behaviour, where the run has one for every student. */
  logFactors: Sample | null;
  column: Sample;
}

/** Erasure runs also weigh the students who changed nothing, and store no posterior for them. */
const KINDS_WITH_PREVALENCE = ['PREKNOWLEDGE', 'GAIN'];

export function numberColumns({ columns }: RunRow): string[] {
  return layoutOf({ columns }).flatMap(({ name, type }) => (type === 'number' ? name : []));
}

function layoutOf({ columns }: Pick<RunRow, 'columns'>): ResultColumn[] {
  return (columns ?? []) as unknown as ResultColumn[];
}

export async function loadRunSamples(
  { prisma }: Database,
  run: RunRow,
  column: string,
): Promise<RunSamples> {
  const start = 1 + 8 * layoutOf(run).findIndex(({ name }) => name === column);
  const [row] = await prisma.$queryRaw<{ rows: string | null; cells: Uint8Array | null }[]>`
    SELECT string_agg(concat_ws(',', "studentId", coalesce(posterior, 0)), ',') AS rows,
      string_agg(substring(values FROM ${start}::int FOR 8), '') AS cells
    FROM (SELECT * FROM "Result" WHERE "runId" = ${run.id} AND ok ORDER BY rank) result`;
  const pairs = JSON.parse(`[${row.rows ?? ''}]`) as number[];
  const cells = new Float64Array(new Uint8Array(row.cells ?? []).buffer);
  const condition = conditionOf(run);
  const sample = (value: (at: number) => number): Sample => ({
    condition,
    values: meanByStudent(Array.from(cells, (_, at) => [pairs[2 * at], value(at)] as const)),
  });
  const flagged = await prisma.result.findMany({
    where: { runId: flaggingRunId(run), flagged: true },
    select: { studentId: true },
  });
  const flaggedIds = new Set(flagged.map(({ studentId }) => studentId));
  const { prevalence } = run.summary as { prevalence: number };
  return {
    flagged: sample((at) => Number(flaggedIds.has(pairs[2 * at]))),
    logFactors: KINDS_WITH_PREVALENCE.includes(run.kind)
      ? sample((at) => logFactorOf(pairs[2 * at + 1], prevalence))
      : null,
    column: sample((at) => (Number.isFinite(cells[at]) ? cells[at] : NaN)),
  };
}

/**
 * A run's threshold falls as its prevalence rises, which widens chance differences between cohorts.
 * So cohorts with common parameters are all judged by the run on the whole dataset.
 */
export function flaggingRunId({ id, parametersRunId }: RunRow): number {
  return parametersRunId ?? id;
}

export function fitsOwnParameters({ cohortId, parametersRunId }: RunRow): boolean {
  return cohortId !== null && parametersRunId === null;
}

/** Equal for runs that differ only in their students. */
function conditionOf(run: RunRow): string {
  return JSON.stringify([run.datasetId, run.settings, run.engineVersion, fitsOwnParameters(run)]);
}
