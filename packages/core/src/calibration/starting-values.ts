import type { Item, ItemModel } from '../irt';
import { clamp, logistic, logit } from '../stats';
import { GUESSING_PRIOR } from './item-objective';

/** Averaging over a standard normal ability flattens a unit-slope logistic by about this factor. */
const FLATTENING = 1.18;

/** An item of the given slope whose scores are about as frequent as those seen. */
export function startingItem(model: ItemModel, scoreCounts: readonly number[], a: number): Item {
  const counts = scoreCounts.map((count) => count + 0.5);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const c = model === '3pl' ? logistic(GUESSING_PRIOR.mean) : 0;
  const d = counts.slice(1).map((count, k) => {
    if (model === 'gpcm') return Math.log(count / counts[0]);
    const share = counts.slice(k + 1).reduce((sum, above) => sum + above, 0) / total;
    return FLATTENING * logit(c > 0 ? clamp((share - c) / (1 - c), 0.05, 1) : share);
  });
  return { model, a, d, c };
}
