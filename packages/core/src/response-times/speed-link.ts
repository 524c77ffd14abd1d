import { fitPrevalence, posteriorProbabilities } from '../differencing';
import { logFactorOfZ } from './time-statistics';

/** "Positive" evidence on the paper's scale. */
const LEAST_FACTOR = 3;
const SHARES = Array.from({ length: 20 }, (_, step) => (step + 0.5) / 20);

/**
 * Whether, in this cohort, those who were unusually fast on the suspect items also scored unusually
 * well on them. It is a Bayes factor: any share of the fast has an advantage, against the same share
 * as of everyone. Without that link, times would only accuse those who hurried, and excuse those
 * who had an advantage but took their time.
 */
export function speedGoesWithScores(scoreLogFactors: Float64Array, z: Float64Array): boolean {
  const timeLogFactors = z.map(logFactorOfZ);
  const chanceFast = posteriorProbabilities(timeLogFactors, fitPrevalence(timeLogFactors));
  const prevalence = fitPrevalence(scoreLogFactors);
  const chanceAdvantaged = posteriorProbabilities(scoreLogFactors, prevalence);
  const factorAt = (share: number): number => {
    let logFactor = 0;
    for (let student = 0; student < z.length; student++) {
      const chance = chanceAdvantaged[student];
      if (Number.isNaN(chance)) continue;
      const ratio = (chance * share) / prevalence + ((1 - chance) * (1 - share)) / (1 - prevalence);
      logFactor += Math.log(1 + chanceFast[student] * (ratio - 1));
    }
    return Math.exp(logFactor);
  };
  return SHARES.reduce((sum, share) => sum + factorAt(share), 0) / SHARES.length >= LEAST_FACTOR;
}
