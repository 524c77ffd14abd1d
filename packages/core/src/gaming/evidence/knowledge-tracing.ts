import { clamp, solveInPlace } from '../../stats';

/** Bayesian Knowledge Tracing (Corbett & Anderson, 1995), for one skill. */
export interface Tracing {
  known: number;
  learn: number;
  guess: number;
  slip: number;
}

/** First attempts on one skill: 1 right, 0 wrong or helped, and `NEXT_STUDENT` before each student's. */
export type Attempts = ArrayLike<number>;
export const NEXT_STUDENT = 2;

export const DEFAULT_TRACING: Tracing = { known: 0.3, learn: 0.1, guess: 0.2, slip: 0.1 };
const FEWEST_ATTEMPTS = 20;
const LOWEST = 0.001;
/** Without the bounds on guess and slip, a fit can take a right answer as a sign of not knowing. */
const HIGHEST = [0.999, 0.999, 0.3, 0.3];
const STARTS = [
  [0.3, 0.15, 0.2, 0.1],
  [0.7, 0.02, 0.28, 0.25],
];
const TOLERANCE = 1e-4;
const MAX_ITERATIONS = 60;

/** The probability that the skill is known after one more first attempt. */
export function knownAfter(known: number, right: boolean, { learn, guess, slip }: Tracing): number {
  const ifKnown = known * (right ? 1 - slip : slip);
  const posterior = ifKnown / (ifKnown + (1 - known) * (right ? guess : 1 - guess));
  return posterior + (1 - posterior) * learn;
}

/** Maximum likelihood within the bounds, by Fisher scoring from two starts. */
export function fitTracing(attempts: Attempts): Tracing {
  const counts = [0, 0, 0];
  for (let at = 0; at < attempts.length; at++) counts[attempts[at]]++;
  if (counts[1] === 0 || counts[0] + counts[1] < FEWEST_ATTEMPTS) return DEFAULT_TRACING;
  const [first, second] = STARTS.map((start) => climb(attempts, start));
  const [known, learn, guess, slip] = (first.value >= second.value ? first : second).point;
  return { known, learn, guess, slip };
}

interface Evaluation {
  point: number[];
  value: number;
  score: number[];
  /** The lower triangle, by rows. */
  information: number[];
}

function climb(attempts: Attempts, start: number[]): Evaluation {
  let best = evaluate(attempts, start);
  let damping = 1e-3;
  for (let iteration = 0; iteration < MAX_ITERATIONS && damping < 1e4; iteration++) {
    const next = evaluate(attempts, boundedStep(best, damping));
    const gain = next.value - best.value;
    if (gain > 0) best = next;
    if (Math.abs(gain) < TOLERANCE) break;
    damping = gain > 0 ? damping / 4 : Math.max(8 * damping, 0.05);
  }
  return best;
}

/** A damped scoring step. A parameter that would cross a bound stops there, and the rest adjust. */
function boundedStep({ point, score, information }: Evaluation, damping: number): number[] {
  const fixed = point.map((value, k) =>
    (score[k] < 0 ? value <= LOWEST : value >= HIGHEST[k]) ? 0 : NaN,
  );
  const entry = (i: number, j: number): number =>
    i < j ? entry(j, i) : information[(i * (i + 1)) / 2 + j];
  for (;;) {
    const matrix = new Float64Array(16);
    const step = Float64Array.from(score);
    for (let i = 0; i < 4; i++) {
      const isFree = Number.isNaN(fixed[i]);
      for (let j = 0; j < 4 && isFree; j++) {
        if (Number.isNaN(fixed[j])) matrix[4 * i + j] = entry(i, j);
        else step[i] -= entry(i, j) * fixed[j];
      }
      matrix[5 * i] = isFree ? entry(i, i) * (1 + damping) + 1e-6 : 1;
      if (!isFree) step[i] = fixed[i];
    }
    if (!solveInPlace(matrix, step)) return point;
    const next = point.map((value, k) => clamp(value + step[k], LOWEST, HIGHEST[k]));
    const crossed = next.findIndex((to, k) => Number.isNaN(fixed[k]) && to !== point[k] + step[k]);
    if (crossed < 0) return next;
    fixed[crossed] = next[crossed] - point[crossed];
  }
}

/** One pass gives the log-likelihood, score and information, by carrying the derivatives of P(known). */
function evaluate(attempts: Attempts, point: number[]): Evaluation {
  const [start, learn, guess, slip] = point;
  const spread = 1 - slip - guess;
  const score = [0, 0, 0, 0];
  const information = new Float64Array(10);
  // prettier-ignore
  let known = start, byStart = 1, byLearn = 0, byGuess = 0, bySlip = 0, product = 1, value = 0;
  for (let at = 0; at < attempts.length; at++) {
    const right = attempts[at];
    if (right === NEXT_STUDENT) {
      known = start;
      byStart = 1;
      byLearn = byGuess = bySlip = 0;
      continue;
    }
    const sign = 2 * right - 1;
    const pRight = guess + spread * known;
    const pSeen = 1 - right + sign * pRight;
    const weight = 1 / (pRight * (1 - pRight));
    const overSeen = weight * (1 - pSeen);
    const d0 = spread * byStart;
    const d1 = spread * byLearn;
    const d2 = spread * byGuess + 1 - known;
    const d3 = spread * bySlip - known;
    const slope = sign * overSeen;
    score[0] += slope * d0;
    score[1] += slope * d1;
    score[2] += slope * d2;
    score[3] += slope * d3;
    information[0] += weight * d0 * d0;
    information[1] += weight * d1 * d0;
    information[2] += weight * d1 * d1;
    information[3] += weight * d2 * d0;
    information[4] += weight * d2 * d1;
    information[5] += weight * d2 * d2;
    information[6] += weight * d3 * d0;
    information[7] += weight * d3 * d1;
    information[8] += weight * d3 * d2;
    information[9] += weight * d3 * d3;
    product *= pSeen;
    if (product < 1e-250) {
      value += Math.log(product);
      product = 1;
    }
    const lift = (right - sign * slip) * overSeen;
    const posterior = known * lift;
    const pull = posterior * slope;
    const kept = 1 - learn;
    byStart = kept * (lift * byStart - pull * d0);
    byLearn = kept * (lift * byLearn - pull * d1) + 1 - posterior;
    byGuess = kept * (lift * byGuess - pull * d2);
    bySlip = kept * (lift * bySlip - pull * d3 - known * slope);
    known = learn + kept * posterior;
  }
  return { point, value: value + Math.log(product), score, information: [...information] };
}
