import { clamp, median } from '../../stats';
import type { Work } from '../log/work';
import type { SkillNorm } from './lesson-norms';
import { logSeconds, pauseKind } from './usual-pauses';

/** A step of this many actions gave the student trouble, and shows how they meet it. */
export const LONG_STEP = 3;
/** In log seconds: two thirds of the time. */
const RUSH = 0.4;
const RUSHED_MEDIAN = 5;
/** Some honest students are brisk on every long step. More than this is no longer a habit of work. */
const GREATEST_HABIT = 0.3;

export interface Pace {
  /** For each step, its mean log time less the usual, and less the student's own pace if that is fast. */
  ofStep: Float64Array;
  isRushed: Uint8Array;
  longSteps: number;
  rushedSteps: number;
}

/**
 * A struggling student also makes many errors and asks for many hints, but takes time over them.
 * A quick student is quick everywhere. A rushed step is fast for the step and for the student,
 * and holds part of a pattern.
 */
export function paceOf(work: Work, norms: SkillNorm[], patternBits: Uint16Array): Pace {
  const { steps, seconds } = work;
  const ofStep = new Float64Array(steps.length);
  const timed = new Int32Array(steps.length);
  for (let at = 0; at < work.length; at++) {
    if (Number.isNaN(seconds[at])) continue;
    const step = work.stepOf[at];
    ofStep[step] += logSeconds(seconds[at]) - norms[step].usualLogSeconds[pauseKind(work, at)];
    timed[step]++;
  }
  let [sum, count] = [0, 0];
  for (let step = 0; step < steps.length; step++) {
    if (timed[step] !== 1 || steps[step].actions.length !== 1) continue;
    sum += ofStep[step];
    count++;
  }
  const own = Math.min(sum / Math.max(count, 1), 0);
  const long: number[] = [];
  for (let step = 0; step < steps.length; step++) {
    if (timed[step] > 0) ofStep[step] = ofStep[step] / timed[step] - own;
    if (timed[step] >= LONG_STEP) long.push(step);
  }
  const calm = long.map((step) => ofStep[step]).filter((pace) => pace > -RUSH - GREATEST_HABIT);
  const habit = clamp(median(calm) || 0, -GREATEST_HABIT, 0);
  const isRushed = new Uint8Array(steps.length);
  let rushedSteps = 0;
  for (const step of long) {
    const { actions } = steps[step];
    if (ofStep[step] - habit > -RUSH || !actions.some((at) => patternBits[at] > 0)) continue;
    const pauses = actions.map((at) => seconds[at]).filter((pause) => pause >= 0);
    isRushed[step] = Number(median(pauses) <= RUSHED_MEDIAN);
    rushedSteps += isRushed[step];
  }
  return { ofStep, isRushed, longSteps: long.length, rushedSteps };
}
