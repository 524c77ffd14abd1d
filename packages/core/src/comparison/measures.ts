import { logistic, logit } from '../stats';
import { testEqualMeans, type EqualityTest } from './equal-means';
import { meanEstimate, prevalenceEstimate, shareEstimate, type Estimate } from './estimates';
import { mapValues, pooled, type Sample } from './samples';

/** One quantity, compared across samples. */
export interface Compared {
  estimates: Estimate[];
  /** Over all students, each counted once. Null if the samples measure different things. */
  combined: Estimate | null;
  /** `approximate` is true where too few cases are expected for χ² to be trusted. */
  test: (EqualityTest & { approximate: boolean }) | null;
}

/** Cochran's rule of thumb for χ². */
const FEWEST_EXPECTED = 5;
/** Below this, a sample mean is too far from normal. */
const FEWEST_FOR_A_MEAN = 30;
/** A posterior can round to 0 or 1. */
const LARGEST_LOG_ODDS = 40;

/** The ln B behind a posterior that a run computed under its own prevalence. */
export function logFactorOf(posterior: number, prevalence: number): number {
  const logOdds = Math.max(-LARGEST_LOG_ODDS, Math.min(LARGEST_LOG_ODDS, logit(posterior)));
  return logOdds - logit(prevalence);
}

/** Each student's value is 1 or 0. */
export function compareShares(samples: readonly Sample[]): Compared {
  return { ...estimated(samples, shareEstimate), test: testEqualShares(samples) };
}

export function compareMeans(samples: readonly Sample[]): Compared {
  const test = testEqualMeans(samples);
  return {
    ...estimated(samples, meanEstimate),
    test: test && { ...test, approximate: test.smallestPart < FEWEST_FOR_A_MEAN },
  };
}

/**
 * Each student's value is ln B. A student's score for π is their posterior less π, up to a
 * constant, so the score test compares the mean posteriors under one prevalence for all.
 */
export function comparePrevalences(samples: readonly Sample[]): Compared {
  const priorLogOdds = logit(prevalenceEstimate(Float64Array.from(pooled(samples).values())).value);
  const posteriors = samples.map((sample) =>
    mapValues(sample, (log) => logistic(log + priorLogOdds)),
  );
  return {
    ...estimated(samples, prevalenceEstimate),
    test: Number.isFinite(priorLogOdds) ? testEqualShares(posteriors) : null,
  };
}

function estimated(
  samples: readonly Sample[],
  estimate: (values: Float64Array) => Estimate,
): Omit<Compared, 'test'> {
  const isOneThing = samples.every(({ condition }) => condition === samples[0].condition);
  return {
    estimates: samples.map(({ values }) => estimate(Float64Array.from(values.values()))),
    combined: isOneThing ? estimate(Float64Array.from(pooled(samples).values())) : null,
  };
}

function testEqualShares(samples: readonly Sample[]): Compared['test'] {
  const test = testEqualMeans(samples);
  if (!test) return null;
  const expected = test.smallestPart * Math.min(test.grandMean, 1 - test.grandMean);
  return { ...test, approximate: expected < FEWEST_EXPECTED };
}
