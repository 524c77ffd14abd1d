import { dot, solveInPlace } from './cholesky';

export interface Ascent {
  /** The objective at the point given. */
  objective: number;
  /** A point that is at least as good. */
  next: Float64Array;
}

export interface FixedPoint {
  point: Float64Array;
  iterations: number;
  converged: boolean;
}

export interface FixedPointOptions {
  tolerance: number;
  maxIterations: number;
  /** Called with the largest change that a plain step would make. */
  onIteration?: (change: number) => void;
}

const MEMORY = 8;
const RIDGE = 1e-9;
/** Quadrature error lets a sound step lose this share of the objective. */
const ROUNDING_ALLOWANCE = 1e-9;

interface Step {
  next: Float64Array;
  residual: Float64Array;
}

/**
 * Runs an ascent such as EM to its fixed point with Anderson (1965) acceleration: each new point
 * is the mix of recent steps whose residuals best cancel. A mix that lowers the objective is dropped.
 */
export function findFixedPoint(
  ascend: (point: Float64Array) => Ascent,
  start: Float64Array,
  { tolerance, maxIterations, onIteration }: FixedPointOptions,
): FixedPoint {
  let history: Step[] = [];
  let point = start;
  let best: Ascent = { objective: -Infinity, next: start };
  for (let iterations = 1; iterations <= maxIterations; iterations++) {
    const { objective, next } = ascend(point);
    const floor = best.objective - ROUNDING_ALLOWANCE * Math.abs(best.objective);
    if (point !== best.next && !(objective >= floor)) {
      history = history.slice(-1);
      point = best.next;
      continue;
    }
    best = { objective, next };
    const residual = difference(next, point);
    const change = residual.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
    onIteration?.(change);
    if (change < tolerance) return { point: next, iterations, converged: true };
    history = [...history.slice(-Math.min(MEMORY, start.length)), { next, residual }];
    point = mixSteps(history);
  }
  return { point: best.next, iterations: maxIterations, converged: false };
}

function mixSteps(history: readonly Step[]): Float64Array {
  const latest = history[history.length - 1];
  const earlier = history.slice(0, -1);
  const size = earlier.length;
  const gaps = earlier.map((step) => difference(latest.residual, step.residual));
  const gram = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      gram[row * size + column] = dot(gaps[row], gaps[column]) * (row === column ? 1 + RIDGE : 1);
    }
  }
  const weights = Float64Array.from(gaps, (gap) => dot(gap, latest.residual));
  if (size === 0 || !solveInPlace(gram, weights)) return latest.next;
  return latest.next.map((value, at) =>
    earlier.reduce((mixed, step, k) => mixed - weights[k] * (value - step.next[at]), value),
  );
}

function difference(left: Float64Array, right: Float64Array): Float64Array {
  return left.map((value, at) => value - right[at]);
}
