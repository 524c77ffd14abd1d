import { ignoreProgress } from '../../src/common';
import type { Formula } from '../../src/gaming';
import { trainLatentResponse } from '../../src/gaming/training/latent-response';
import { targetsOf, type TrainingSet } from '../../src/gaming/training/training-set';
import type { Searcher, Trial } from '../../src/gaming/training/weight-search';
import { correlation } from '../../src/stats';

/** 32 weights of each sign, two to a doubling: half as fine as the trainer's own first pass. */
const GRID = Array.from({ length: 32 }, (_, k) => 2 ** ((k - 15.5) / 2)).flatMap((w) => [w, -w]);

/** Tries each weight on a grid by scoring every action again. */
export function gridSearcher(set: TrainingSet, sums: Float64Array, grid = GRID): Searcher {
  const targets = targetsOf(set.cases);
  const ratesWith = ({ candidate, weight }: Trial): Float64Array => {
    const [left, right] = candidate.features.map((name) => set.columns[set.names.indexOf(name)]);
    return targets.map((_, each) => {
      const [first, end] = [set.starts[each], set.starts[each + 1]];
      let gaming = 0;
      for (let at = first; at < end; at++) {
        if (sums[at] + weight * left[at] * (right ? right[at] : 1) > 0.5) gaming++;
      }
      return gaming / (end - first);
    });
  };
  return {
    ratesWith,
    shortlist: (candidates) => candidates,
    refine: (trial) => trial,
    estimate(candidate) {
      let best = { candidate, weight: 0, correlation: -Infinity };
      for (const step of grid) {
        const trial = { ...best, weight: (step * 0.5) / candidate.size };
        trial.correlation = correlation(ratesWith(trial), targets);
        if (trial.correlation > best.correlation) best = trial;
      }
      return best;
    },
  };
}

/** The paper's trainer with a plain grid search for each candidate term. */
export function trainByGrid(set: TrainingSet): Formula | undefined {
  return trainLatentResponse(set, 'six-terms', ignoreProgress, (sums) => gridSearcher(set, sums));
}
