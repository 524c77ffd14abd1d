import gammainc from '@stdlib/math-base-special-gammainc';
import { mean } from '../stats';
import { mapValues, overlapOf, pooled, type Sample } from './samples';

export interface EqualityTest {
  chiSquare: number;
  degreesOfFreedom: number;
  pValue: number;
  /** The mean over all students, each counted once. */
  grandMean: number;
  /** The fewest students that any part of the comparison rests on. */
  smallestPart: number;
}

/** A difference with less of its variance left than this is fixed by the other differences. */
const REDUNDANT = 1e-9;
/** Equal values can differ from their computed mean by this share of it. */
const ROUNDING = 1e-10;

/**
 * A score test that all samples have one mean, where samples may share students.
 *
 * With σ² the variance over all students, Cov(mean k, mean l) = Σ (σ² − (yₖ − yₗ)² / 2) / (nₖ nₗ),
 * summed over the students in both. For ones and zeros this gives Pearson's χ² when the samples
 * are disjoint, and McNemar's when two samples hold the same students. Null if nothing can differ.
 */
export function testEqualMeans(given: readonly Sample[]): EqualityTest | null {
  const samples = withOneValuePerCondition(given);
  const grandMean = mean([...pooled(samples).values()]);
  const squares = samples.map((sample) => mapValues(sample, (value) => (value - grandMean) ** 2));
  const variance = mean([...pooled(squares).values()]);
  if (variance <= (ROUNDING * grandMean) ** 2) return null;
  const sizes = samples.map(({ values }) => values.size);
  let smallestPart = Math.min(...sizes);
  const covariance = samples.map((first, k) =>
    samples.map((second, l) => {
      const { shared, squares } = overlapOf(first, second);
      smallestPart = Math.min(smallestPart, sizes[k] - shared || Infinity);
      return (shared * variance - squares / 2) / (sizes[k] * sizes[l]);
    }),
  );
  const [reference, ...means] = samples.map(({ values }) => mean([...values.values()]));
  const [withReference, ...rest] = covariance;
  const { chiSquare, degreesOfFreedom } = quadraticForm(
    means.map((value) => value - reference),
    rest.map((row) =>
      row.slice(1).map((cell, l) => cell - row[0] - withReference[l + 1] + withReference[0]),
    ),
    (REDUNDANT * variance) / Math.min(...sizes),
  );
  if (degreesOfFreedom === 0) return null;
  const pValue = gammainc(chiSquare / 2, degreesOfFreedom / 2, true, true);
  return { chiSquare, degreesOfFreedom, pValue, grandMean, smallestPart };
}

/**
 * A student in two cohorts gets slightly different values from their two fits. Left in, those
 * small but steady differences would be tested as if they were differences between the cohorts.
 */
function withOneValuePerCondition(samples: readonly Sample[]): Sample[] {
  const common = new Map(
    [...new Set(samples.map(({ condition }) => condition))].map((wanted) => [
      wanted,
      pooled(samples.filter(({ condition }) => condition === wanted)),
    ]),
  );
  return samples.map((sample) =>
    mapValues(sample, (value, student) => common.get(sample.condition)?.get(student) ?? value),
  );
}

/**
 * d′V⁻d and the rank of V, by elimination with the largest pivot first. V is singular when one
 * cohort is the union of others. Both arguments are overwritten.
 */
function quadraticForm(
  differences: number[],
  covariance: number[][],
  smallestPivot: number,
): Pick<EqualityTest, 'chiSquare' | 'degreesOfFreedom'> {
  const left = differences.map((_, at) => at);
  let [chiSquare, degreesOfFreedom] = [0, 0];
  while (left.length > 0) {
    left.sort((a, b) => covariance[b][b] - covariance[a][a]);
    const [pivot] = left.splice(0, 1);
    const variance = covariance[pivot][pivot];
    if (!(variance > smallestPivot)) break;
    chiSquare += differences[pivot] ** 2 / variance;
    degreesOfFreedom++;
    for (const row of left) {
      const slope = covariance[row][pivot] / variance;
      differences[row] -= slope * differences[pivot];
      for (const column of left) covariance[row][column] -= slope * covariance[pivot][column];
    }
  }
  return { chiSquare, degreesOfFreedom };
}
