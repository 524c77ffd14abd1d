import type { LogCurve, StudentCurves } from '../irt';
import type { Population } from './e-step';

/** Posteriors change so smoothly with T that cubics through points this far apart are exact to 1e-6. */
const T_STEP = 0.1;
/** Interpolating pays once a pattern has this many students for each point. */
const STUDENTS_PER_POINT = 2;

/** Spreads the students of one pattern over the ability nodes, by their posteriors. */
export class StudentWeigher {
  /** The pattern's total at each node, which is zero outside `from` to `end` − 1. */
  readonly totals: Float64Array;
  from = 0;
  end = 0;
  /** Σ ln ∫ L(θ)·prior(θ) dθ over everyone weighed so far. */
  logMarginals = 0;
  private readonly posterior: LogCurve;
  private readonly density: Float64Array;

  constructor(
    private readonly curves: StudentCurves,
    { mean, sd }: Population,
    /** Receives each student's E[θ | answers]. */
    private readonly means: Float64Array,
  ) {
    this.posterior = curves.posterior(mean, sd);
    this.density = new Float64Array(curves.grid.size);
    this.totals = new Float64Array(curves.grid.size);
  }

  weighPattern(students: Int32Array): void {
    const { tilts } = this.curves;
    this.totals.fill(0, this.from, this.end);
    this.from = this.totals.length;
    this.end = 0;
    this.curves.select(students[0]);
    let [lowest, highest] = [Infinity, -Infinity];
    for (let at = 0; at < students.length; at++) {
      lowest = Math.min(lowest, tilts[students[at]]);
      highest = Math.max(highest, tilts[students[at]]);
    }
    const points = Math.floor((highest - lowest) / T_STEP) + 5;
    if (students.length > STUDENTS_PER_POINT * points) {
      return this.weighThroughPoints(students, lowest - 1.5 * T_STEP, points);
    }
    for (let at = 0; at < students.length; at++) {
      this.means[students[at]] = this.weigh(tilts[students[at]], 1);
    }
  }

  /** Within a pattern students differ only in T, so each can be shared out among four points of a grid in T. */
  private weighThroughPoints(students: Int32Array, origin: number, points: number): void {
    const { tilts } = this.curves;
    const shares = new Float64Array(points);
    const cubic = new Float64Array(4);
    for (let at = 0; at < students.length; at++) {
      const first = cubicWeights((tilts[students[at]] - origin) / T_STEP, cubic);
      for (let k = 0; k < 4; k++) shares[first + k] += cubic[k];
    }
    const pointMeans = shares.map((share, point) => this.weigh(origin + point * T_STEP, share));
    for (let at = 0; at < students.length; at++) {
      const first = cubicWeights((tilts[students[at]] - origin) / T_STEP, cubic);
      let mean = 0;
      for (let k = 0; k < 4; k++) mean += cubic[k] * pointMeans[first + k];
      this.means[students[at]] = mean;
    }
  }

  /** Adds `count` students with this T, and returns their posterior mean. */
  private weigh(tilt: number, count: number): number {
    const { posterior, density, totals } = this;
    const { nodes, step } = posterior.grid;
    posterior.tilt = tilt;
    posterior.locate();
    const { first, last } = posterior;
    posterior.expand(first, last, density);
    let mass = 0;
    let moment = 0;
    for (let node = first; node <= last; node++) {
      mass += density[node];
      moment += density[node] * nodes[node];
    }
    const scale = count / mass;
    for (let node = first; node <= last; node++) totals[node] += density[node] * scale;
    this.logMarginals += count * (posterior.at(posterior.mode) + Math.log(mass * step));
    this.from = Math.min(this.from, first);
    this.end = Math.max(this.end, last + 1);
    return moment / mass;
  }
}

/** Lagrange's weights on the four whole numbers around `position`. Returns the first of them. */
function cubicWeights(position: number, weights: Float64Array): number {
  const cell = Math.floor(position);
  const t = position - cell;
  const outer = (t * (t - 1)) / 6;
  const inner = ((t + 1) * (t - 2)) / 2;
  weights[0] = outer * (2 - t);
  weights[1] = inner * (t - 1);
  weights[2] = -inner * t;
  weights[3] = outer * (t + 1);
  return cell - 1;
}
