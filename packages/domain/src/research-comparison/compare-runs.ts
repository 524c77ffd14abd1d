import { countOf, listNames, type Notice } from '@earnest/core/common';
import {
  compareMeans,
  comparePrevalences,
  compareShares,
  overlapOf,
  type EqualityTest,
  type Estimate,
  type Sample,
} from '@earnest/core/comparison';
import { quantileOfSorted } from '@earnest/core/stats';
import { authorize, RequestError, required, type Caller } from '../access';
import { MOST_COHORTS } from '../analyses';
import { isTooSmall } from '../research';
import { runsById, type RunRow } from '../runs';
import { comparisonNotices, haveSeparateThresholds } from './comparison-notices';
import { loadRunSamples, numberColumns, type RunSamples } from './run-samples';

export interface MeasureRow extends Estimate {
  runId: number;
  students: number;
  percentiles: number[] | null;
}

export interface Measure {
  rows: MeasureRow[];
  combined: Estimate | null;
  /** `caveat` says why its p-value should not be trusted. */
  test: (EqualityTest & { caveat: string | null }) | null;
}

export interface Overlap {
  runIds: number[];
  /** Null if too few for the caller to be told. */
  students: number | null;
}

export interface Comparison {
  runs: RunRow[];
  columns: string[];
  column: string | null;
  flagRate: Measure | null;
  prevalence: Measure | null;
  mean: Measure | null;
  overlaps: Overlap[];
  notices: Notice[];
}

export const PERCENTILES = [5, 25, 50, 75, 95];
/** A batch, with its run on the whole dataset. */
export const MOST_RUNS_COMPARED = MOST_COHORTS + 1;
const MOST_RESULTS = 1_000_000;
const USUAL_COLUMNS = ['gaming_rate', 'slr'];
const FEW_CASES = 'There are too few cases. Go by the intervals, or compare larger cohorts.';
const SEPARATE_THRESHOLDS =
  'Each run fitted its own threshold for flags, which makes this p-value too small.';

export async function compareRuns(
  caller: Caller,
  runIds: readonly number[],
  wantedColumn?: string,
): Promise<Comparison> {
  const runs = await comparableRuns(caller, [...new Set(runIds)]);
  const columns = numberColumns(runs[0]).filter((name) =>
    runs.every((run) => numberColumns(run).includes(name)),
  );
  if (wantedColumn && !columns.includes(wantedColumn))
    refuse(`These runs do not all have that column. Choose from: ${listNames(columns) || 'none'}.`);
  const column =
    wantedColumn || (USUAL_COLUMNS.find((name) => columns.includes(name)) ?? columns.at(0));
  const loaded: (RunSamples & { runId: number })[] = [];
  for (const run of column ? runs : [])
    loaded.push({ ...(await loadRunSamples(caller.db, run, column ?? '')), runId: run.id });

  const isShown = (sample: Sample | null): boolean =>
    !!sample && sample.values.size > 1 && !isTooSmall(caller, sample.values.size);
  const measure = (part: keyof RunSamples, compare: typeof compareMeans): Measure | null => {
    const shown = loaded.filter((one) => isShown(one[part]));
    const samples = shown.flatMap((one) => one[part] ?? []);
    if (samples.length === 0) return null;
    const { estimates, combined, test } = compare(samples);
    const rows = samples.map((sample, at) => ({
      ...estimates[at],
      runId: shown[at].runId,
      students: sample.values.size,
      percentiles: part === 'column' ? percentilesOf(sample) : null,
    }));
    const caveat =
      part === 'flagged' && haveSeparateThresholds(runs)
        ? SEPARATE_THRESHOLDS
        : test?.approximate
          ? FEW_CASES
          : null;
    return { rows, combined, test: test && { ...test, caveat } };
  };
  const shown = loaded.filter(({ flagged }) => isShown(flagged));
  const overlaps = shown.flatMap((first, at) =>
    shown.slice(at + 1).flatMap((second): Overlap[] => {
      const { shared } = overlapOf(first.flagged, second.flagged);
      const students = isTooSmall(caller, shared) ? null : shared;
      return shared > 0 ? [{ runIds: [first.runId, second.runId], students }] : [];
    }),
  );
  return {
    runs,
    columns,
    column: column ?? null,
    flagRate: measure('flagged', compareShares),
    prevalence: measure('logFactors', comparePrevalences),
    mean: measure('column', compareMeans),
    overlaps,
    notices: column ? comparisonNotices(runs, loaded.length - shown.length) : [],
  };
}

async function comparableRuns(caller: Caller, ids: number[]): Promise<RunRow[]> {
  authorize(caller, 'runs:read');
  if (ids.length === 0 || ids.length > MOST_RUNS_COMPARED)
    refuse(`Choose from 1 to ${MOST_RUNS_COMPARED} runs to compare.`);
  const found = new Map((await runsById(caller, ids)).map((run) => [run.id, run]));
  const runs = ids.map((id) => required(found.get(id), 'run', ['runIds']));
  if (runs.some(({ status }) => status !== 'SUCCEEDED'))
    refuse('Only runs that have succeeded can be compared.');
  if (runs.some(({ kind }) => kind !== runs[0].kind))
    refuse('Only runs of one kind of analysis can be compared.');
  if (runs.reduce((sum, run) => sum + run.resultCount, 0) > MOST_RESULTS)
    refuse(`A comparison can span ${countOf(MOST_RESULTS, 'result')}. Choose fewer runs.`);
  return runs;
}

function percentilesOf({ values }: Sample): number[] {
  const sorted = Float64Array.from(values.values()).sort();
  return PERCENTILES.map((percent) => quantileOfSorted(sorted, percent / 100));
}

function refuse(message: string): never {
  throw new RequestError('INVALID', message, ['runIds']);
}
