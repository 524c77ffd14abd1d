import { ignoreProgress, type Progress } from '../common';
import { AbilityEstimator, type Estimator } from '../irt';
import { normalUpperTail } from '../stats';
import { BayesFactor, type AbilityPriors } from './bayes-factor';
import type { SetPair } from './set-pair';

/** One entry per student; NaN for those who are not comparable. */
export interface ScoreDifferences {
  theta1: Float64Array;
  theta2: Float64Array;
  theta: Float64Array;
  slr: Float64Array;
  pValue: Float64Array;
  logBayesFactor: Float64Array;
}

export interface DifferenceOptions {
  estimator?: Estimator;
  priors?: AbilityPriors;
  progress?: Progress;
}

export const STUDENTS_PER_REPORT = 8192;

/** The paper's statistics: three abilities, the signed likelihood ratio, and the Bayes factor. */
export function scoreDifferences(
  pair: SetPair,
  { estimator = 'ml', priors, progress = ignoreProgress }: DifferenceOptions = {},
): ScoreDifferences {
  const [secure, suspect] = pair.curves();
  const bayesFactor = new BayesFactor(secure, suspect, priors);
  const first = new AbilityEstimator([secure], estimator);
  const second = new AbilityEstimator([suspect], estimator);
  const pooled = new AbilityEstimator([secure, suspect], estimator);
  const found = {
    theta1: pair.blank(),
    theta2: pair.blank(),
    theta: pair.blank(),
    slr: pair.blank(),
    pValue: pair.blank(),
    logBayesFactor: pair.blank(),
  };

  const { comparable } = pair;
  for (let at = 0; at < comparable.length; at++) {
    if (at % STUDENTS_PER_REPORT === 0) progress(at / comparable.length, 'Computing Bayes factors');
    const student = comparable[at];
    const secureChanged = secure.select(student);
    const suspectChanged = suspect.select(student);
    first.estimate(secureChanged);
    second.estimate(suspectChanged);
    pooled.estimate(secureChanged || suspectChanged);
    const slr = signedLikelihoodRatio(first, second, pooled);
    found.theta1[student] = first.theta;
    found.theta2[student] = second.theta;
    found.theta[student] = pooled.theta;
    found.slr[student] = slr;
    found.pValue[student] = normalUpperTail(slr);
    found.logBayesFactor[student] = bayesFactor.compute();
  }
  return found;
}

/** Equations 2 and 3. Λ can fall below zero with Warm's estimates, and then counts as zero. */
export function signedLikelihoodRatio(
  first: AbilityEstimator,
  second: AbilityEstimator,
  pooled: AbilityEstimator,
): number {
  const lambda = 2 * (first.logLikelihood + second.logLikelihood - pooled.logLikelihood);
  return lambda > 0 ? Math.sign(second.theta - first.theta) * Math.sqrt(lambda) : 0;
}
