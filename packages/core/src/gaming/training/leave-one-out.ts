import { correlation, dot, mean } from '../../stats';
import type { Searcher, Trial } from './weight-search';

const WEIGHT_FACTORS = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => 2 ** (step / 4));

/**
 * The cross-validated fit of one step of forward selection. For each case in turn, the term and
 * its weight are chosen again without that case, from the leading terms at nine weights each.
 */
export function leaveOneOutFit(search: Searcher, leaders: Trial[], targets: Float64Array): number {
  const others = targets.length - 1;
  const targetSum = mean(targets) * targets.length;
  const bestFits = targets.map(() => -Infinity);
  const predictions = targets.map(() => 0);
  for (const leader of leaders) {
    for (const factor of WEIGHT_FACTORS) {
      const rates = search.ratesWith({ ...leader, weight: leader.weight * factor });
      const [sum, squares, product] = [
        mean(rates) * rates.length,
        dot(rates, rates),
        dot(rates, targets),
      ];
      rates.forEach((rate, out) => {
        const spread = squares - rate ** 2 - (sum - rate) ** 2 / others;
        const shared =
          product - rate * targets[out] - ((sum - rate) * (targetSum - targets[out])) / others;
        // The spread of the other targets is the same for every option, so it can be left out.
        const fit = spread > 1e-10 ? shared / Math.sqrt(spread) : -Infinity;
        if (fit > bestFits[out]) [bestFits[out], predictions[out]] = [fit, rate];
      });
    }
  }
  return correlation(predictions, targets);
}
