import { median } from '../../stats';
import { HELP } from '../log/tutor-log';
import type { Work } from '../log/work';

/**
 * Honest students take far less time over a second try or the next hint than over their first look
 * at a step, so each pause is compared only with others of its kind.
 */
export const ONLY_ACTION = 0;
export const FIRST_OF_SEVERAL = 1;
export const LATER_ATTEMPT = 2;
export const LATER_HELP = 3;
const KINDS = [ONLY_ACTION, FIRST_OF_SEVERAL, LATER_ATTEMPT, LATER_HELP];
const SHORTEST_PAUSE = 0.5;

export function pauseKind(work: Work, at: number): number {
  const { actions } = work.steps[work.stepOf[at]];
  if (at === actions[0]) return actions.length === 1 ? ONLY_ACTION : FIRST_OF_SEVERAL;
  return work.outcome[at] === HELP ? LATER_HELP : LATER_ATTEMPT;
}

/** A clock that counts whole seconds gives zeros, which have no logarithm. */
export function logSeconds(seconds: number): number {
  return Math.log(Math.max(seconds, SHORTEST_PAUSE));
}

/** For each kind of pause, how far this student's lie above their steps' means, in log seconds. */
export function shiftsOf(work: Work, meanOfStep: readonly number[]): number[] {
  const [sums, counts] = [KINDS.map(() => 0), KINDS.map(() => 0)];
  for (let at = 0; at < work.length; at++) {
    if (Number.isNaN(work.seconds[at])) continue;
    const kind = pauseKind(work, at);
    sums[kind] += logSeconds(work.seconds[at]) - meanOfStep[work.stepOf[at]];
    counts[kind]++;
  }
  return sums.map((sum, kind) => sum / counts[kind]);
}

/** The middle student's shifts. Those who game make many of the retries, but count once each here. */
export function usualShifts(students: readonly number[][]): number[] {
  const middle = (value: (shifts: number[]) => number): number =>
    median(students.map(value).filter(Number.isFinite)) || 0;
  const pace = middle((shifts) => shifts[ONLY_ACTION]);
  return KINDS.map((kind) => pace + middle((shifts) => shifts[kind] - shifts[ONLY_ACTION]));
}
