import { ItemResponse, parametersOf, type Item } from '../irt';
import { normalLogDensity } from '../stats';
import type { ItemExpectations } from './e-step';

/** logit(c) ~ N(−1.4, 0.5²). Data alone seldom fix a lower asymptote. */
export const GUESSING_PRIOR = { mean: -1.4, sd: 0.5 };

export interface ItemObjective {
  value: number;
  gradient: Float64Array;
  /** Fisher's information, as a flat lower triangle. */
  information: Float64Array;
}

export function itemLogPrior(item: Item): number {
  if (item.model !== '3pl') return 0;
  return normalLogDensity(parametersOf(item)[2], GUESSING_PRIOR.mean, GUESSING_PRIOR.sd);
}

/** An item's expected log-likelihood plus its log prior, with what Fisher scoring needs. */
export function itemObjective(
  item: Item,
  { counts, linear }: ItemExpectations,
  nodes: Float64Array,
): ItemObjective {
  const response = new ItemResponse(item);
  const { categories, parameterCount: size, probability, logProbability } = response;
  const scores = response.gradient;
  const parameters = parametersOf(item);
  const gradient = new Float64Array(size);
  const information = new Float64Array(size * size);
  let value = itemLogPrior(item);
  for (let p = 0; p < linear.length; p++) {
    value += linear[p] * parameters[p];
    gradient[p] = linear[p];
  }
  for (let node = 0; node < nodes.length; node++) {
    let students = 0;
    for (let x = 0; x < categories; x++) students += counts[x][node];
    if (students === 0) continue;
    response.at(nodes[node]);
    for (let x = 0; x < categories; x++) {
      const count = counts[x][node];
      value += count * logProbability[x];
      for (let p = 0; p < size; p++) {
        const score = scores[x * size + p];
        gradient[p] += count * score;
        const weight = students * probability[x] * score;
        for (let q = 0; q <= p; q++) information[p * size + q] += weight * scores[x * size + q];
      }
    }
  }
  if (item.model === '3pl') {
    const precision = GUESSING_PRIOR.sd ** -2;
    gradient[2] -= precision * (parameters[2] - GUESSING_PRIOR.mean);
    information[2 * size + 2] += precision;
  }
  return { value, gradient, information };
}
