import gammaln from '@stdlib/math-base-special-gammaln';

const logFactorials: number[] = [];

function logFactorial(count: number): number {
  return (logFactorials[count] ??= gammaln(count + 1));
}

/** Successes in some trials, where the rate varies between people as Beta(mean·weight, (1 − mean)·weight). */
export function betaBinomialLogMass(
  successes: number,
  trials: number,
  mean: number,
  weight: number,
): number {
  const logBeta = (a: number, b: number): number => gammaln(a) + gammaln(b) - gammaln(a + b);
  const [alpha, beta] = [mean * weight, (1 - mean) * weight];
  const failures = trials - successes;
  const logWays = logFactorial(trials) - logFactorial(successes) - logFactorial(failures);
  return logWays + logBeta(successes + alpha, failures + beta) - logBeta(alpha, beta);
}

export function betaBinomialVariance(trials: number, mean: number, weight: number): number {
  return (trials * mean * (1 - mean) * (weight + trials)) / (weight + 1);
}

/** P(X ≥ successes). */
export function betaBinomialUpperTail(
  successes: number,
  trials: number,
  mean: number,
  weight: number,
): number {
  if (successes === 0) return 1;
  let tail = 0;
  for (let count = successes; count <= trials; count++)
    tail += Math.exp(betaBinomialLogMass(count, trials, mean, weight));
  return Math.min(tail, 1);
}
