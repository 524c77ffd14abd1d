import { median } from '../../stats';
import type { Work } from '../log/work';
import { logSeconds, type SkillNorm } from './lesson-norms';

/** A step of this many actions gave the student trouble, and shows how they meet it. */
export const LONG_STEP = 3;
/** In log seconds: about twice as fast. */
const RUSH = 0.7;
const RUSHED_MEDIAN = 5;

export interface Pace {
  /** The student's mean log time on one-action steps, less the norm. Negative is fast. */
  own: number;
  /** For each step, its mean log time less the norm, and less the student's own pace if that is fast. */
  ofStep: Float64Array;
  isRushed: Uint8Array;
  longSteps: number;
  rushedSteps: number;
}

/**
 * A struggling student also makes many errors and asks for many hints, but takes time over them.
 * A quick student is quick everywhere. A rushed step is fast for the step and for the student.
 */
export function paceOf(work: Work, norms: SkillNorm[]): Pace {
  const { steps, seconds } = work;
  const ofStep = new Float64Array(steps.length);
  const timed = new Int32Array(steps.length);
  for (let at = 0; at < work.length; at++) {
    if (Number.isNaN(seconds[at])) continue;
    const step = work.stepOf[at];
    ofStep[step] += logSeconds(seconds[at]) - norms[step].meanLogSeconds;
    timed[step]++;
  }
  let [sum, count] = [0, 0];
  for (let step = 0; step < steps.length; step++) {
    if (timed[step] !== 1 || steps[step].actions.length !== 1) continue;
    sum += ofStep[step];
    count++;
  }
  const own = sum / Math.max(count, 1);
  const isRushed = new Uint8Array(steps.length);
  const pace = { own, ofStep, isRushed, longSteps: 0, rushedSteps: 0 };
  for (let step = 0; step < steps.length; step++) {
    if (timed[step] > 0) ofStep[step] = ofStep[step] / timed[step] - Math.min(own, 0);
    if (timed[step] < LONG_STEP) continue;
    pace.longSteps++;
    if (ofStep[step] > -RUSH) continue;
    const pauses = steps[step].actions.map((at) => seconds[at]).filter((pause) => pause >= 0);
    isRushed[step] = Number(median(pauses) <= RUSHED_MEDIAN);
    pace.rushedSteps += isRushed[step];
  }
  return pace;
}
