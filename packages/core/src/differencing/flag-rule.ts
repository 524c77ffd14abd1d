import { indexesWhere } from '../common';
import { logistic, logit } from '../stats';

const LEAST_POSTERIOR = 0.5;
const LEAST_LOG_FACTOR = Math.log(3);

/** Equation 5: posterior odds are the Bayes factor times the prior odds. */
export function posteriorProbabilities(logFactors: Float64Array, prevalence: number): Float64Array {
  const priorLogOdds = logit(prevalence);
  return logFactors.map((logFactor) => logistic(logFactor + priorLogOdds));
}

/**
 * Flags the longest list of most probable students whose expected share of false flags is at most
 * `rate` (Newton et al., 2004). Nobody is flagged on other students' evidence: each must be more
 * likely than not, with B of at least 3. Students with equal evidence are treated alike.
 */
export function flagByFalseDiscoveryRate(
  logFactors: Float64Array,
  posteriors: Float64Array,
  rate: number,
): Uint8Array {
  const candidates = indexesWhere(
    posteriors,
    (posterior, student) => posterior >= LEAST_POSTERIOR && logFactors[student] >= LEAST_LOG_FACTOR,
  ).sort((left, right) => posteriors[right] - posteriors[left]);
  let flagCount = 0;
  let expectedFalse = 0;
  candidates.forEach((student, at) => {
    expectedFalse += 1 - posteriors[student];
    const tiedWithNext = posteriors[candidates[at + 1]] === posteriors[student];
    if (!tiedWithNext && expectedFalse <= rate * (at + 1)) flagCount = at + 1;
  });
  const flagged = new Uint8Array(posteriors.length);
  for (const student of candidates.slice(0, flagCount)) flagged[student] = 1;
  return flagged;
}

/** The paper's rule. It flags about 3% of honest students at a cut-off of 3. */
export function flagByCutoff(logBayesFactors: Float64Array, cutoff: number): Uint8Array {
  const logCutoff = Math.log(cutoff);
  return Uint8Array.from(logBayesFactors, (logBayesFactor) => (logBayesFactor > logCutoff ? 1 : 0));
}

export function expectedFalseFlags(flagged: Uint8Array, posteriors: Float64Array): number {
  return flagged.reduce(
    (sum, isFlagged, student) => (isFlagged ? sum + 1 - posteriors[student] : sum),
    0,
  );
}
