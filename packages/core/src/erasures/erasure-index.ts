import type { SetPair } from '../differencing';
import { ItemResponse, MISSING } from '../irt';
import { unchangedInformation } from './unchanged-information';

/** What the erasure detection index is made of. Each part adds up over a group's students. */
export interface ErasureSums {
  /** The score on the changed items, less that expected from the unchanged ones. */
  excess: Float64Array;
  variance: Float64Array;
  /** What not knowing the ability exactly adds to the variance. */
  abilityVariance: Float64Array;
}

/** Wollack, Cohen and Eckerly's (2015) index, and the exact chance of a score at least as high. */
export function erasureSums(
  pair: SetPair,
  abilities: Float64Array,
): ErasureSums & { pExact: Float64Array } {
  const found = {
    excess: pair.blank(),
    variance: pair.blank(),
    abilityVariance: pair.blank(),
    pExact: pair.blank(),
  };
  const models = pair.suspectSet.items.map((item) => new ItemResponse(item));
  const changed = pair.suspectSet.responses.scores;
  const informationOf = unchangedInformation(pair.secureSet);
  for (const student of pair.comparable) {
    let [score, expected, variance, rise] = [0, 0, 0, 0];
    let distribution = [1];
    for (let item = 0, at = student * models.length; item < models.length; item++, at++) {
      if (changed[at] === MISSING) continue;
      const { probability, slope, expectedScore } = models[item].at(abilities[student]);
      score += changed[at];
      expected += expectedScore;
      for (let x = 0; x < probability.length; x++) {
        variance += probability[x] * (x - expectedScore) ** 2;
        rise += x * probability[x] * slope[x];
      }
      distribution = convolve(distribution, probability);
    }
    found.excess[student] = score - expected;
    found.variance[student] = variance;
    found.abilityVariance[student] = rise ** 2 / informationOf(student, abilities[student]);
    found.pExact[student] =
      score === 0 ? 1 : distribution.slice(score).reduce((sum, mass) => sum + mass, 0);
  }
  return found;
}

/** The index of one student or of a group (Wollack and Eckerly, 2017; Sinharay, 2018). */
export function erasureIndex(
  sums: ErasureSums,
  students: Iterable<number>,
): { edi: number; edi_corrected: number; edi_taylor: number } {
  let [excess, variance, abilityVariance] = [0, 0, 0];
  for (const student of students) {
    if (Number.isNaN(sums.excess[student])) continue;
    excess += sums.excess[student];
    variance += sums.variance[student];
    abilityVariance += sums.abilityVariance[student];
  }
  return {
    edi: excess / Math.sqrt(variance),
    edi_corrected: variance > 0 ? (excess - 0.5) / Math.sqrt(variance) : NaN,
    edi_taylor: excess / Math.sqrt(variance + abilityVariance),
  };
}

function convolve(distribution: readonly number[], probability: Float64Array): number[] {
  const next = new Array<number>(distribution.length + probability.length - 1).fill(0);
  for (let total = 0; total < distribution.length; total++) {
    for (let x = 0; x < probability.length; x++)
      next[total + x] += distribution[total] * probability[x];
  }
  return next;
}
