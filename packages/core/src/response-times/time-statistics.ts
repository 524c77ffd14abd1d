import { normalUpperTail } from '../stats';
import type { TimeParameters } from './lognormal';

/** The variance of the half-normal effect on z, like the paper's variance of θ₂. */
const EFFECT_VARIANCE = 10;

export interface SpeedDifference {
  /** τ̂ on the secure items. */
  pace: number;
  /** Positive when the suspect items went faster. NaN without a time in each set. */
  z: number;
}

/** Compares one student's speed on the two sets, given their log times for every item. */
export function speedDifference(
  logTimes: Float32Array,
  items: readonly (TimeParameters | null)[],
  isSuspect: readonly boolean[],
): SpeedDifference {
  let [weight1, weight2, saved1, saved2] = [0, 0, 0, 0];
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (!item || Number.isNaN(logTimes[at])) continue;
    const weight = item.alpha * item.alpha;
    const saved = weight * (item.beta - logTimes[at]);
    if (isSuspect[at]) {
      weight2 += weight;
      saved2 += saved;
    } else {
      weight1 += weight;
      saved1 += saved;
    }
  }
  const pace = saved1 / weight1;
  return { pace, z: (saved2 / weight2 - pace) / Math.sqrt(1 / weight1 + 1 / weight2) };
}

/** The one-sided test of scores and times together, whose null is a mixture of chi-squares. */
export function combinedStatistic(slr: number, z: number): number {
  return Math.max(slr, 0) ** 2 + Math.max(z, 0) ** 2;
}

export function combinedPValue(statistic: number): number {
  if (statistic === 0) return 1;
  return normalUpperTail(Math.sqrt(statistic)) + Math.exp(-statistic / 2) / 4;
}

/** ln of the Bayes factor for a positive effect on a standard normal z. No z is no evidence. */
export function logFactorOfZ(z: number): number {
  if (Number.isNaN(z)) return 0;
  // Below −30 the factor has all but stopped falling, and Φ would soon underflow.
  const shrunk = Math.max(z, -30) * Math.sqrt(EFFECT_VARIANCE / (1 + EFFECT_VARIANCE));
  return (
    Math.log((2 * normalUpperTail(-shrunk)) / Math.sqrt(1 + EFFECT_VARIANCE)) + shrunk ** 2 / 2
  );
}

/** Speed alone never raises a flag: it adds to the scores' evidence only if that points the same way. */
export function withTimeEvidence(scoreLogFactor: number, z: number): number {
  const timeLogFactor = logFactorOfZ(z);
  return scoreLogFactor + (scoreLogFactor >= 0 ? timeLogFactor : Math.min(timeLogFactor, 0));
}
