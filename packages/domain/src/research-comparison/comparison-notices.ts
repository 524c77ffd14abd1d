import { countOf, type Notice } from '@earnest/core/common';
import { canShareParameters } from '../analyses';
import type { RunRow } from '../runs';
import { fitsOwnParameters, flaggingRunId } from './run-samples';

/** Whether the runs' flags come from several thresholds, each fitted to its own students. */
export function haveSeparateThresholds(runs: readonly RunRow[]): boolean {
  const isFitted = ({ settings }: RunRow): boolean =>
    'fdr' in (settings as object) && !('bfCutoff' in (settings as object));
  return new Set(runs.map(flaggingRunId)).size > 1 && runs.some(isFitted);
}

/** What could make these runs differ for reasons other than their students. */
export function comparisonNotices(runs: readonly RunRow[], leftOut: number): Notice[] {
  const [{ kind }] = runs;
  const differIn = (part: (run: RunRow) => unknown): boolean =>
    new Set(runs.map((run) => JSON.stringify(part(run)))).size > 1;
  const cases: [applies: boolean, code: string, message: string][] = [
    [
      leftOut > 0,
      'too-few-students',
      `Left out of the figures: ${countOf(leftOut, 'run')} in which too few students have a result.`,
    ],
    [
      canShareParameters(kind) && runs.some(fitsOwnParameters),
      'separate-scales',
      'Item parameters were fitted to each cohort unless the items file gave them. Abilities are then on separate scales, and an advantage that much of a cohort shares is partly taken for easy items.',
    ],
    [
      runs.some((run) => flaggingRunId(run) !== run.id),
      'common-threshold',
      'Flag rates count those flagged in the run on the whole dataset, so that every cohort faces one threshold. They can differ from a cohort’s own count.',
    ],
    [
      differIn((run) => run.settings),
      'different-settings',
      'These runs have different settings, so a difference may come from those.',
    ],
    [
      differIn((run) => run.datasetId),
      'different-datasets',
      'These runs read different datasets, which may differ in how much they can show.',
    ],
    [
      kind === 'GAMING',
      'several-lessons',
      'A student counts as flagged if they are in any lesson, so cohorts that worked on more lessons have more chances. Pace is judged against the students of the same run.',
    ],
  ];
  return cases.flatMap(([applies, code, message]) => (applies ? { code, message } : []));
}
