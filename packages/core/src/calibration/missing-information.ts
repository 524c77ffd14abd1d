import {
  ItemResponse,
  MISSING,
  StudentCurves,
  type AbilityGrid,
  type Item,
  type PackedResponses,
  type Responses,
} from '../irt';
import type { Population } from './e-step';

const MOST_TERMS = 24;

/** A term this small next to the first ends the expansion. Short tests need more, and can afford them. */
function negligibleTerm(parameterCount: number): number {
  return Math.min(5e-4, 1e-10 * parameterCount ** 3);
}

export interface ScoredSample {
  responses: Responses;
  packed: PackedResponses;
  items: readonly Item[];
  population: Population;
  grid: AbilityGrid;
}

/**
 * Subtracts Σ Cov(score | answers) from `information`, which by Louis (1982) turns the information
 * had abilities been known into the observed information. Each student's covariance is expanded
 * in polynomials of θ that are orthogonal under their posterior; two or three terms usually do.
 *
 * `slots` gives the row of each parameter of each item, and is empty for a supplied item.
 */
export function subtractMissingInformation(
  information: Float64Array,
  size: number,
  slots: readonly (readonly number[])[],
  { responses, packed, items, population, grid }: ScoredSample,
): void {
  const curves = new StudentCurves(packed, items, grid);
  const posterior = curves.posterior(population.mean, population.sd);
  const scoreCurves = items.map((item, at) => tabulateScores(item, slots[at], grid));
  const weights = new Float64Array(grid.size);
  const bySlot = new Float64Array(size);
  const zero = new Float64Array(size);
  const scratch: Float64Array[] = [];
  const lastSeenBy = new Int32Array(size).fill(-1);

  for (let student = 0; student < responses.studentCount; student++) {
    const own: ScoreCurve[] = [];
    const rows: number[] = [];
    for (let item = 0; item < items.length; item++) {
      const score = responses.scores[student * items.length + item];
      if (score === MISSING) continue;
      for (const curve of scoreCurves[item][score]) {
        own.push(curve);
        if (lastSeenBy[curve.slot] !== student) rows.push(curve.slot);
        lastSeenBy[curve.slot] = student;
      }
    }
    const touched = Int32Array.from(rows).sort();
    curves.select(student);
    posterior.locate();
    const { first, last } = posterior;
    posterior.expand(first, last, weights);
    const terms: Float64Array[] = [];
    let leading = 0;
    for (const basis of orthonormalPolynomials(weights, grid.nodes, first, last)) {
      project(own, basis, first, bySlot.fill(0));
      const term = (scratch[terms.length] ??= new Float64Array(size));
      let norm = 0;
      for (let at = 0; at < touched.length; at++) norm += (term[at] = bySlot[touched[at]]) ** 2;
      terms.push(term);
      leading ||= norm;
      if (norm <= negligibleTerm(touched.length) * leading) break;
    }
    for (let k = 0; k < terms.length; k += 3) {
      subtractOuterProducts(
        information,
        touched,
        terms[k],
        terms[k + 1] ?? zero,
        terms[k + 2] ?? zero,
      );
    }
  }
}

interface ScoreCurve {
  slot: number;
  values: Float64Array;
}

/** ∂ ln P(score | θ) / ∂ parameter on the grid, for each score and free parameter. */
function tabulateScores(item: Item, slots: readonly number[], grid: AbilityGrid): ScoreCurve[][] {
  const response = new ItemResponse(item);
  return Array.from({ length: response.categories }, (_, score) =>
    slots.flatMap((slot, p) => {
      const at = score * response.parameterCount + p;
      return slot < 0
        ? []
        : [{ slot, values: grid.nodes.map((theta) => response.at(theta).gradient[at]) }];
    }),
  );
}

/** Stieltjes' recurrence. Yields weight · polynomial for degrees 1, 2, …, from node `first` on. */
function* orthonormalPolynomials(
  density: Float64Array,
  allNodes: Float64Array,
  first: number,
  last: number,
): Generator<number[]> {
  const nodes = Array.from(allNodes.subarray(first, last + 1));
  const mass = nodes.reduce((sum, _, at) => sum + density[first + at], 0);
  const weights = nodes.map((_, at) => density[first + at] / mass);
  const mean = (value: (at: number) => number): number =>
    weights.reduce((sum, weight, at) => sum + weight * value(at), 0);
  let previous = nodes.map(() => 0);
  let current = nodes.map(() => 1);
  let norm = 0;
  for (let degree = 1; degree <= Math.min(MOST_TERMS, nodes.length - 1); degree++) {
    const centre = mean((at) => nodes[at] * current[at] ** 2);
    const raw = nodes.map((theta, at) => (theta - centre) * current[at] - norm * previous[at]);
    norm = Math.sqrt(mean((at) => raw[at] ** 2));
    [previous, current] = [current, raw.map((value) => value / norm)];
    yield current.map((value, at) => value * weights[at]);
  }
}

function project(own: ScoreCurve[], basis: number[], first: number, term: Float64Array): void {
  for (const { slot, values } of own) {
    let sum = 0;
    for (let at = 0; at < basis.length; at++) sum += basis[at] * values[first + at];
    term[slot] += sum;
  }
}

/** Three terms at a time, since the pass over the matrix costs more than the arithmetic. */
function subtractOuterProducts(
  matrix: Float64Array,
  slots: Int32Array,
  u: Float64Array,
  v: Float64Array,
  w: Float64Array,
): void {
  for (let r = 0; r < slots.length; r++) {
    const row = slots[r] * u.length;
    const uRow = u[r];
    const vRow = v[r];
    const wRow = w[r];
    for (let c = 0; c <= r; c++) matrix[row + slots[c]] -= uRow * u[c] + vRow * v[c] + wRow * w[c];
  }
}
