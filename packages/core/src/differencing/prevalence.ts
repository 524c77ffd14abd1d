/** Beta(2, 100): with few students, assume that about 1% have an advantage. */
const PRIOR = { alpha: 2, beta: 100 };
const TOLERANCE = 1e-10;

export function prevalenceLogPrior(prevalence: number): number {
  return (PRIOR.alpha - 1) * Math.log(prevalence) + (PRIOR.beta - 1) * Math.log1p(-prevalence);
}

/**
 * The posterior mode of the share π with an advantage, given each student's ln B (NaN is skipped).
 * Σ ln(π·B + 1 − π) is concave, so Newton's method inside a shrinking bracket finds it.
 */
export function fitPrevalence(logFactors: Float64Array): number {
  const excess = logFactors
    .filter((log) => !Number.isNaN(log))
    .map((log) => Math.expm1(Math.min(log, 300)));
  let [low, high, prevalence] = [0, 1, 0.01];
  while (high - low > TOLERANCE) {
    let slope = (PRIOR.alpha - 1) / prevalence - (PRIOR.beta - 1) / (1 - prevalence);
    let information =
      (PRIOR.alpha - 1) / prevalence ** 2 + (PRIOR.beta - 1) / (1 - prevalence) ** 2;
    for (let student = 0; student < excess.length; student++) {
      const score = excess[student] / (1 + prevalence * excess[student]);
      slope += score;
      information += score * score;
    }
    if (slope > 0) low = prevalence;
    else high = prevalence;
    const next = prevalence + slope / information;
    if (Math.abs(next - prevalence) < TOLERANCE) break;
    prevalence = next > low && next < high ? next : (low + high) / 2;
  }
  return prevalence;
}
