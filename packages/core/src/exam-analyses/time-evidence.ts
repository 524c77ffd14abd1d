import { countOf, numberColumn, tableOfRows, type Notice } from '../common';
import { logFactorsAgainst, SetPair, type HonestDifference, type ScoredSet } from '../differencing';
import { MISSING, selectStudents } from '../irt';
import {
  calibrateTimes,
  combinedPValue,
  combinedStatistic,
  logFactorOfZ,
  logTimesOf,
  rapidGuesses,
  speedDifference,
  speedGoesWithScores,
  withTimeEvidence,
  type TimeCalibration,
} from '../response-times';
import { robustScale, type Scale } from '../stats';
import type { Comparison, Weighing } from './exam-use';

export interface TimeModel extends TimeCalibration {
  /** Of the time statistic and of overall pace, in the cohort. */
  differenceScale: Scale;
  paceScale: Scale;
  /** False where speed and scores are unrelated in the cohort. */
  countsForFlags: boolean;
}

const SPEED_UNRELATED: Notice = {
  code: 'speed-unrelated',
  message:
    'Nothing shows that those who were fast on the compromised items also scored better on them, so speed orders the results but plays no part in the flags.',
};

/** Adds response times to the scores' evidence. Runs of rapid guesses count towards no flag. */
export function addTimeEvidence(
  scores: Weighing & { baseline: { honest: HonestDifference } },
  { exam, pair, found }: Comparison,
  seconds: Float32Array,
  stored?: TimeModel,
): Weighing {
  const { itemCount } = exam.responses;
  const logTimes = logTimesOf(seconds);
  const { items, speedVariance } = stored ?? calibrateTimes(logTimes, itemCount);
  const isSuspect = exam.items.map((item) => item.compromised);
  const [timeZ, pace, zWithoutGuesses, guessCounts] = [0, 1, 2, 3].map(() => pair.blank());
  const guesses = new Map<number, number[]>();
  for (const student of pair.comparable) {
    const [from, end] = [student * itemCount, (student + 1) * itemCount];
    const own = logTimes.subarray(from, end);
    const speed = speedDifference(own, items, isSuspect);
    const guessed = rapidGuesses(own, exam.responses.scores.subarray(from, end), items);
    timeZ[student] = zWithoutGuesses[student] = speed.z;
    pace[student] = speed.pace;
    guessCounts[student] = guessed.length;
    if (guessed.length === 0) continue;
    guesses.set(student, guessed);
    for (const item of guessed) own[item] = NaN;
    zWithoutGuesses[student] = speedDifference(own, items, isSuspect).z;
  }

  const { differenceScale, paceScale } = stored ?? cohortScales(zWithoutGuesses, pace);
  const evidenceZ = (z: number): number => standardise(z, differenceScale);
  const joint = found.logBayesFactor.map(
    (log, student) => log + logFactorOfZ(evidenceZ(timeZ[student])),
  );
  const priority = joint.map(
    (log, student) => log + logFactorOfZ(standardise(pace[student], paceScale)),
  );
  const combined = found.slr.map((slr, student) => combinedStatistic(slr, timeZ[student]));
  const logFactors = withoutGuesses(scores.logFactors, pair, scores.baseline.honest, guesses);
  const flagZ = zWithoutGuesses.map(evidenceZ);
  const countsForFlags = stored?.countsForFlags ?? speedGoesWithScores(logFactors, flagZ);
  const times = { items, speedVariance, differenceScale, paceScale, countsForFlags };
  return {
    ...scores,
    logFactors: countsForFlags
      ? logFactors.map((log, student) => withTimeEvidence(log, flagZ[student]))
      : logFactors,
    baseline: { ...scores.baseline, times },
    columns: [
      numberColumn('time_z', timeZ),
      numberColumn('combined_chi_bar', combined),
      numberColumn('p_combined', combined.map(combinedPValue)),
      numberColumn('log_bf_joint', joint),
      numberColumn('priority', priority),
      numberColumn('rapid_guesses', guessCounts),
    ],
    rankings: { time_z: timeZ, log_bf_joint: joint, priority },
    summary: { ...scores.summary, speedVariance, timeSpread: differenceScale.spread },
    tables: {
      item_times: tableOfRows(
        items.flatMap((item, at) => (item ? { item_id: exam.items[at].id, ...item } : [])),
      ),
    },
    notices: [
      ...scores.notices,
      ...(countsForFlags ? [] : [SPEED_UNRELATED]),
      ...timeNotices(
        pair.comparable.filter((student) => Number.isNaN(timeZ[student])).length,
        guesses.size,
      ),
    ],
  };
}

function standardise(value: number, { centre, spread }: Scale): number {
  return (value - centre) / spread;
}

/** Real times vary more than the model says. A cohort that varies less does not sharpen the evidence. */
function cohortScales(
  z: Float64Array,
  pace: Float64Array,
): Pick<TimeModel, 'differenceScale' | 'paceScale'> {
  const [ofZ, ofPace] = [z, pace].map(robustScale);
  return {
    differenceScale: { centre: ofZ.centre || 0, spread: Math.max(ofZ.spread || 1, 1) },
    paceScale: { centre: ofPace.centre || 0, spread: ofPace.spread || 1 },
  };
}

/** The scores' evidence, weighed again for those who guessed, as if they had not been given those items. */
function withoutGuesses(
  logFactors: Float64Array,
  { secureSet, suspectSet }: SetPair,
  honest: HonestDifference,
  guesses: ReadonlyMap<number, readonly number[]>,
): Float64Array {
  if (guesses.size === 0) return logFactors;
  const students = [...guesses.keys()];
  const [first, second] = [secureSet, suspectSet].map((set): ScoredSet => {
    const responses = selectStudents(set.responses, students);
    [...guesses.values()].forEach((guessed, row) =>
      set.positions.forEach((position, column) => {
        if (guessed.includes(position))
          responses.scores[row * responses.itemCount + column] = MISSING;
      }),
    );
    return { ...set, responses };
  });
  const revised = Float64Array.from(logFactors);
  // A student with nothing left in one set has no evidence either way.
  logFactorsAgainst(new SetPair(first, second), honest).forEach(
    (log, row) => (revised[students[row]] = log || 0),
  );
  return revised;
}

function timeNotices(untimed: number, guessers: number): Notice[] {
  const notices: Notice[] = [];
  if (untimed > 0) {
    notices.push({
      code: 'no-times',
      message: `Judged on scores alone: ${countOf(untimed, 'student')} with no usable time in one of the two sets. An item's times are used once 20 students have one.`,
    });
  }
  if (guessers > 0) {
    notices.push({
      code: 'rapid-guessing',
      message: `Runs of very fast, mostly wrong answers by ${countOf(guessers, 'student')} were left out of the evidence for flags.`,
    });
  }
  return notices;
}
