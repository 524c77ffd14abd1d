import { findFixedPoint } from '../stats';

/** Van der Linden (2006): ln T ~ N(β − τ, 1/α²), where τ is the student's speed. */
export interface TimeParameters {
  alpha: number;
  beta: number;
}

export interface TimeCalibration {
  /** Null for an item with too few times, or with times that do not vary. */
  items: (TimeParameters | null)[];
  /** Speed has mean 0. */
  speedVariance: number;
}

const FEWEST_TIMES = 20;
const SMALLEST_VARIANCE = 1e-4;

/** Logs of a students × items matrix of seconds. NaN where a time is unknown or not positive. */
export function logTimesOf(seconds: Float32Array): Float32Array {
  const logs = new Float32Array(seconds.length);
  for (let at = 0; at < logs.length; at++) logs[at] = seconds[at] > 0 ? Math.log(seconds[at]) : NaN;
  return logs;
}

/** Marginal maximum likelihood by EM, with normal speeds. */
export function calibrateTimes(logTimes: Float32Array, itemCount: number): TimeCalibration {
  // With a speed variance of 0, a cycle gives the items' plain moments.
  const noSpeeds = new Float64Array(2 * itemCount + 1).fill(-Infinity, -1);
  const moments = emCycle(logTimes, noSpeeds, () => true);
  const usable = Array.from(
    moments.counts,
    (count, item) =>
      count >= FEWEST_TIMES && moments.next[itemCount + item] > Math.log(SMALLEST_VARIANCE),
  );
  const start = moments.next.map((value, at) =>
    at === 2 * itemCount ? Math.log(0.1) : usable[at % itemCount] ? value : 0,
  );
  const { point } = findFixedPoint(
    (from) => emCycle(logTimes, from, (item) => usable[item]),
    start,
    {
      tolerance: 1e-6,
      maxIterations: 200,
    },
  );
  return {
    items: usable.map((is, item) =>
      is ? { alpha: Math.exp(-point[itemCount + item] / 2), beta: point[item] } : null,
    ),
    speedVariance: Math.exp(point[2 * itemCount]),
  };
}

/** A point holds every β, then every ln(1/α²), then the log of the speed variance. */
function emCycle(
  logTimes: Float32Array,
  point: Float64Array,
  isUsable: (item: number) => boolean,
): { objective: number; next: Float64Array; counts: Float64Array } {
  const itemCount = (point.length - 1) / 2;
  const betas = point.subarray(0, itemCount);
  const weights = betas.map((_, item) => (isUsable(item) ? Math.exp(-point[itemCount + item]) : 0));
  const priorWeight = Math.exp(-point[2 * itemCount]);
  const [counts, sums, squares] = [0, 1, 2].map(() => new Float64Array(itemCount));
  let [students, speedSum, speedSquares, objective] = [0, 0, 0, 0];
  for (let row = 0; row < logTimes.length; row += itemCount) {
    let [weight, pull, misfit] = [0, 0, 0];
    for (let item = 0; item < itemCount; item++) {
      const saved = betas[item] - logTimes[row + item];
      if (Number.isNaN(saved)) continue;
      weight += weights[item];
      pull += weights[item] * saved;
      misfit += weights[item] * saved * saved;
    }
    const variance = 1 / (weight + priorWeight);
    const speed = pull * variance;
    for (let item = 0; item < itemCount; item++) {
      const intensity = logTimes[row + item] + speed;
      if (Number.isNaN(intensity)) continue;
      counts[item]++;
      sums[item] += intensity;
      squares[item] += intensity * intensity + variance;
    }
    if (weight === 0) continue;
    students++;
    speedSum += speed;
    speedSquares += speed * speed + variance;
    objective += (Math.log(priorWeight * variance) - misfit + pull * speed) / 2;
  }

  const next = Float64Array.from(point);
  // Moving the mean speed into β at once spares plain EM its slow drift towards it.
  const meanSpeed = students > 0 ? speedSum / students : 0;
  const logVariance = (variance: number): number => Math.log(Math.max(variance, SMALLEST_VARIANCE));
  for (let item = 0; item < itemCount; item++) {
    if (!isUsable(item)) continue;
    const mean = sums[item] / counts[item];
    next[item] = mean - meanSpeed;
    next[itemCount + item] = logVariance(squares[item] / counts[item] - mean * mean);
    objective -= (counts[item] * point[itemCount + item]) / 2;
  }
  if (students > 0) next[2 * itemCount] = logVariance(speedSquares / students - meanSpeed ** 2);
  return { objective, next, counts };
}
