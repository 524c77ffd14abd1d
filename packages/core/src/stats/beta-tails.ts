import betainc from '@stdlib/math-base-special-betainc';

/** P(X ≥ successes) for a binomial X. */
export function binomialUpperTail(successes: number, trials: number, probability: number): number {
  return successes === 0 ? 1 : betainc(probability, successes, trials - successes + 1);
}

/** P(F > f) for an F distribution. */
export function fUpperTail(f: number, numeratorDf: number, denominatorDf: number): number {
  const x = denominatorDf / (denominatorDf + numeratorDf * f);
  return betainc(x, denominatorDf / 2, numeratorDf / 2);
}
