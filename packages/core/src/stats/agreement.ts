/**
 * A′, the area under the ROC curve: the chance that a positive case scores above a negative one,
 * with ties counted as half. NaN if a group is empty.
 */
export function aPrime(positives: ArrayLike<number>, negatives: ArrayLike<number>): number {
  const sorted = Float64Array.from(negatives).sort();
  let [below, notAbove, sum] = [0, 0, 0];
  for (const score of Float64Array.from(positives).sort()) {
    while (sorted[below] < score) below++;
    while (sorted[notAbove] <= score) notAbove++;
    sum += (below + notAbove) / 2;
  }
  return sum / (positives.length * negatives.length);
}

/** Hanley and McNeil (1982), formula 1. */
export function aPrimeVariance(area: number, positives: number, negatives: number): number {
  const q1 = area / (2 - area);
  const q2 = (2 * area * area) / (1 + area);
  const spread = (positives - 1) * (q1 - area * area) + (negatives - 1) * (q2 - area * area);
  return (area * (1 - area) + spread) / (positives * negatives);
}

/** Cohen's kappa between the true groups and "scores above the cut-off". */
export function kappa(positives: number[], negatives: number[], cutOff: number): number {
  const above = (scores: number[]): number => scores.filter((score) => score > cutOff).length;
  const [hits, falseAlarms] = [above(positives), above(negatives)];
  const total = positives.length + negatives.length;
  const called = (hits + falseAlarms) / total;
  const byChance = (called * positives.length + (1 - called) * negatives.length) / total;
  return ((hits + negatives.length - falseAlarms) / total - byChance) / (1 - byChance);
}
