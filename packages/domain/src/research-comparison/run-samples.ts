import { meanByStudent, type Sample } from '@earnest/core/comparison';
import { logit } from '@earnest/core/stats';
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
/** A posterior can round to 0 or 1. */
const LARGEST_LOG_ODDS = 40;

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
    SELECT string_agg(concat_ws(',', "studentId", flagged::int, coalesce(posterior, 0)), ',') AS rows,
      string_agg(substring(values FROM ${start}::int FOR 8), '') AS cells
    FROM (SELECT * FROM "Result" WHERE "runId" = ${run.id} AND ok ORDER BY rank) result`;
  const triples = JSON.parse(`[${row.rows ?? ''}]`) as number[];
  const cells = new Float64Array(new Uint8Array(row.cells ?? []).buffer);
  const condition = conditionOf(run);
  const sample = (value: (at: number) => number): Sample => ({
    condition,
    values: meanByStudent(Array.from(cells, (_, at) => [triples[3 * at], value(at)] as const)),
  });
  const flaggedIds = new Set(triples.filter((_, at) => at % 3 === 0 && triples[at + 1] === 1));
  const priorLogOdds = logit((run.summary as { prevalence: number }).prevalence);
  const logOdds = (posterior: number): number =>
    Math.max(-LARGEST_LOG_ODDS, Math.min(LARGEST_LOG_ODDS, logit(posterior)));
  return {
    flagged: sample((at) => Number(flaggedIds.has(triples[3 * at]))),
    logFactors: KINDS_WITH_PREVALENCE.includes(run.kind)
      ? sample((at) => logOdds(triples[3 * at + 2]) - priorLogOdds)
      : null,
    column: sample((at) => (Number.isFinite(cells[at]) ? cells[at] : NaN)),
  };
}

export function fitsOwnParameters({ cohortId, parametersRunId }: RunRow): boolean {
  return cohortId !== null && parametersRunId === null;
}

/** Equal for runs that differ only in their students. */
function conditionOf(run: RunRow): string {
  return JSON.stringify([run.datasetId, run.settings, run.engineVersion, fitsOwnParameters(run)]);
}
