import { aPrimeVariance, clamp, correlation, fUpperTail, normalUpperTail } from '../../stats';
import { meanOfKnown, type Accuracy } from '../training/training-set';

export const METRICS = {
  a_prime_non_gaming: 'aPrimeNonGaming',
  a_prime_not_hurt: 'aPrimeNotHurt',
  correlation: 'correlation',
} as const;
export type Metric = (typeof METRICS)[keyof typeof METRICS];

/** Fisher's z is infinite at 1. */
const HIGHEST_R = 0.9999;

/** A figure on the scale where it is compared, and its variance there. */
function scaled(
  metric: Metric,
  value: number,
  { hurt, notHurt, nonGaming }: Accuracy,
): [number, number] {
  if (metric !== 'correlation') {
    return [value, aPrimeVariance(value, hurt, metric === 'aPrimeNotHurt' ? notHurt : nonGaming)];
  }
  const freedom = hurt + notHurt + nonGaming - 3;
  return [Math.atanh(clamp(value, -HIGHEST_R, HIGHEST_R)), freedom > 0 ? 1 / freedom : NaN];
}

/** The variance is that at chance, because Hanley and McNeil's vanishes as A′ nears 1. */
export function zAgainstChance(metric: Metric, accuracy: Accuracy): number {
  const [chance, variance] = scaled(metric, metric === 'correlation' ? 0 : 0.5, accuracy);
  return (scaled(metric, accuracy[metric], accuracy)[0] - chance) / Math.sqrt(variance);
}

/** Positive if the first detector did better on the lesson. */
export function zBetween(metric: Metric, first: Accuracy, second: Accuracy): number {
  const [[a, varianceA], [b, varianceB]] = [first, second].map((each) =>
    scaled(metric, each[metric], each),
  );
  if (varianceA + varianceB === 0) return a === b ? 0 : NaN;
  return (a - b) / Math.sqrt(varianceA + varianceB);
}

/** The mean Z within each lesson, and then Stouffer's Z across lessons (section 3.1). */
export function combinedZ(byLesson: readonly number[][]): number {
  const means = byLesson.map(meanOfKnown).filter((z) => !Number.isNaN(z));
  return means.reduce((sum, z) => sum + z, 0) / Math.sqrt(means.length);
}

export function twoSidedP(z: number): number {
  return 2 * normalUpperTail(Math.abs(z));
}

export interface BreadthTest {
  rSquaredSize: number;
  rSquaredBoth: number;
  f: number;
  freedom: number;
  p: number;
}

/**
 * Does the number of training lessons predict a figure beyond the sample size? The
 * extra-sum-of-squares test of section 3.5, with an intercept in both models.
 */
export function breadthTest(figures: number[], sizes: number[], lessons: number[]): BreadthTest {
  // Where all training sets are of one size, size explains nothing.
  const withSize = correlation(figures, sizes) || 0;
  const between = correlation(sizes, lessons) || 0;
  const unshared = 1 - between ** 2;
  const beyondSize = correlation(figures, lessons) - withSize * between;
  const freedom = figures.length - 3;
  const extra = unshared > 1e-9 && freedom > 0 ? beyondSize ** 2 / unshared : NaN;
  const rSquaredBoth = withSize ** 2 + extra;
  const f = extra / (Math.max(1 - rSquaredBoth, 1e-12) / freedom);
  return { rSquaredSize: withSize ** 2, rSquaredBoth, f, freedom, p: fUpperTail(f, 1, freedom) };
}
