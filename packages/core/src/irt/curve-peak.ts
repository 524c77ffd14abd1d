import { clamp } from '../stats';
import type { LogCurve } from './log-curve';

const NEWTON_STEPS = 20;
/** In steps of the grid. */
const NEWTON_TOLERANCE = 1e-7;

/**
 * Reads a curve between its nodes from the quintic through the six nearest. Neighbouring pieces
 * meet at the nodes, so a likelihood ratio near zero is not swamped by interpolation error.
 */
export class CurvePeak {
  theta = 0;
  height = 0;
  private readonly coefficients = new Float64Array(6);

  /** Sets `theta` and `height` to the curve's global maximum between two nodes. */
  find(curve: LogCurve, from: number, to: number): this {
    this.height = -Infinity;
    if (curve.concave) return this.refine(curve, curve.highestNode(from, to), from, to);
    for (let node = from; node <= to; node++) {
      const value = curve.at(node);
      const aboveLeft = node === from || value > curve.at(node - 1);
      if (aboveLeft && (node === to || value >= curve.at(node + 1))) {
        this.refine(curve, node, from, to);
      }
    }
    return this;
  }

  valueAt(curve: LogCurve, theta: number): number {
    const position = (theta - curve.grid.lowest) * curve.grid.nodesPerUnit;
    const cell = Math.floor(position);
    this.fit(curve, cell);
    return this.evaluate(position - cell);
  }

  slopeAt(curve: LogCurve, theta: number): number {
    const position = (theta - curve.grid.lowest) * curve.grid.nodesPerUnit;
    const cell = Math.floor(position);
    this.fit(curve, cell);
    return this.slope(position - cell) * curve.grid.nodesPerUnit;
  }

  private refine(curve: LogCurve, node: number, from: number, to: number): this {
    const c = this.coefficients;
    let cell = Math.min(node, to - 1);
    this.fit(curve, cell);
    if (cell === node && cell > from && c[1] < 0) this.fit(curve, --cell);
    let t = node - cell;
    for (let step = 0; step < NEWTON_STEPS; step++) {
      const slope = this.slope(t);
      const curvature = 2 * c[2] + t * (6 * c[3] + t * (12 * c[4] + t * 20 * c[5]));
      const next = clamp(curvature < 0 ? t - slope / curvature : t + Math.sign(slope), 0, 1);
      const settled = Math.abs(next - t) < NEWTON_TOLERANCE;
      t = next;
      if (settled) break;
    }
    const height = this.evaluate(t);
    if (height > this.height) {
      this.height = height;
      this.theta = curve.grid.lowest + (cell + t) / curve.grid.nodesPerUnit;
    }
    return this;
  }

  /** Lagrange's polynomial through nodes cell − 2 to cell + 3, in steps from `cell`. */
  private fit(curve: LogCurve, cell: number): void {
    const c = this.coefficients;
    const origin = curve.at(cell);
    const back2 = curve.at(cell - 2) - origin;
    const back1 = curve.at(cell - 1) - origin;
    const on1 = curve.at(cell + 1) - origin;
    const on2 = curve.at(cell + 2) - origin;
    const on3 = curve.at(cell + 3) - origin;
    c[0] = origin;
    c[1] = (3 * back2 - 30 * back1 + 60 * on1 - 15 * on2 + 2 * on3) * (1 / 60);
    c[2] = (16 * (back1 + on1) - back2 - on2) * (1 / 24);
    c[3] = (7 * on2 - back2 - back1 - 14 * on1 - on3) * (1 / 24);
    c[4] = (back2 + on2 - 4 * (back1 + on1)) * (1 / 24);
    c[5] = (5 * back1 - back2 + 10 * on1 - 5 * on2 + on3) * (1 / 120);
  }

  private slope(t: number): number {
    const c = this.coefficients;
    return c[1] + t * (2 * c[2] + t * (3 * c[3] + t * (4 * c[4] + t * 5 * c[5])));
  }

  private evaluate(t: number): number {
    const c = this.coefficients;
    return c[0] + t * (c[1] + t * (c[2] + t * (c[3] + t * (c[4] + t * c[5]))));
  }
}
