import { countOf, sortByKey, type Notice, type Progress } from '../common';
import {
  fitHonestDifference,
  logFactorsAgainst,
  type HonestDifference,
  type SetPair,
} from '../differencing';
import { clamp } from '../stats';
import type { Comparison, Weighing } from './exam-use';

export interface SetComparisonOptions {
  /** What the two sets are called in a status, such as `no_secure_answers`. */
  names: [string, string];
  meanPriorSd?: number;
  stored?: HonestDifference;
}

/** Weighs the paper's M2 against the difference that honest students show between the two sets. */
export function compareSets(
  { pair, found, settings }: Comparison,
  { names, meanPriorSd, stored }: SetComparisonOptions,
  progress: Progress,
): Weighing & { baseline: { honest: HonestDifference } } {
  const honest =
    stored ??
    fitHonestDifference(pair, orderByEvidence(pair.comparable, found.slr), {
      stated: { mean: settings.honestMean, sd: settings.honestSd, prevalence: settings.prevalence },
      meanPriorSd,
    });
  const statuses = ['no_answers', `no_${names[0]}_answers`, `no_${names[1]}_answers`, 'ok'];
  const { secure, suspect } = pair;
  return {
    logFactors: logFactorsAgainst(pair, honest, progress),
    evidence: found.slr,
    statuses: Array.from(
      secure.answered,
      (answered, student) =>
        statuses[2 * Math.sign(answered) + Math.sign(suspect.answered[student])],
    ),
    baseline: { honest },
    columns: [],
    rankings: {},
    summary: { honestMean: honest.mean, honestSd: honest.sd },
    tables: {},
    notices: noticesFor(pair),
  };
}

const SLR_BINS = 4000;

function orderByEvidence(students: Int32Array, slr: Float64Array): Int32Array {
  const bins = new Int32Array(
    slr.map((value) => clamp(value * 100 + SLR_BINS / 2, 0, SLR_BINS - 1)),
  );
  return sortByKey(students, bins, SLR_BINS);
}

function noticesFor({ studentCount, comparable }: SetPair): Notice[] {
  if (comparable.length === studentCount) return [];
  const students = countOf(studentCount - comparable.length, 'student');
  return [
    {
      code: 'not-comparable',
      message: `No result for ${students} with no answered item in one of the two sets.`,
    },
  ];
}
