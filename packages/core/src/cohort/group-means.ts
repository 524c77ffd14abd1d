import { clamp, normalUpperTail } from '../stats';

/** One student cannot make a group stand out, however strong their own evidence. */
const LARGEST_EVIDENCE = 4;
/** The SD between honest groups, in students' SDs, has a half-normal prior of this scale. */
const SPREAD_PRIOR = 0.25;
const SPREADS = Array.from({ length: 60 }, (_, step) => 0.006 * 1.1 ** step);
/** In logs. Wide, since leaving one group out moves the posterior. */
const NEGLIGIBLE = 25;

export interface Moments {
  size: number;
  mean: number;
  squares: number;
  cubes: number;
}

/** Of a group's evidence, measured from the cohort's centre. */
export function momentsOf(evidence: Float64Array, centre: number): Moments {
  const values = evidence.map((value) =>
    clamp(value - centre, -LARGEST_EVIDENCE, LARGEST_EVIDENCE),
  );
  const size = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / size;
  let [squares, cubes] = [0, 0];
  for (const value of values) {
    const gap = value - mean;
    squares += gap * gap;
    cubes += gap * gap * gap;
  }
  return { size, mean, squares, cubes };
}

/**
 * The chance of each group's mean or a higher one, given the ordinary groups other than itself:
 * a normal random-effects model, averaged over the posterior of its spread.
 */
export function meanTails(groups: readonly Moments[], ordinary: ReadonlySet<Moments>): number[] {
  const total = (value: (group: Moments) => number): number =>
    groups.reduce((sum, group) => (ordinary.has(group) ? sum + value(group) : sum), 0);
  // One imagined standard normal student keeps the variance above zero.
  const freedom = total(({ size }) => size - 1) + 1;
  const within = (total(({ squares }) => squares) + 1) / freedom;
  const thirdMoment = Math.max(0, total(({ cubes }) => cubes) / freedom);
  const fits = SPREADS.map((spread) => {
    const fit = { spread, weights: 0, sum: 0, misfit: 0 };
    for (const group of ordinary) addGroup(fit, group, within, 1);
    return fit;
  });
  const best = Math.max(...fits.map(logPosterior));
  const plausible = fits.filter((fit) => logPosterior(fit) > best - NEGLIGIBLE);

  return groups.map((group) => {
    let [mass, tail] = [0, 0];
    for (const fit of plausible) {
      const others = { ...fit };
      if (ordinary.has(group)) addGroup(others, group, within, -1);
      const sd = Math.sqrt(fit.spread ** 2 + within / group.size + 1 / others.weights);
      const z = (group.mean - others.sum / others.weights) / sd;
      const weight = Math.exp(logPosterior(others) - best);
      mass += weight;
      tail += weight * skewedTail(z, thirdMoment / group.size ** 2 / (sd * sd * sd));
    }
    return tail / mass;
  });
}

/** Sums over groups for one spread, each weighted by the precision of its mean. */
interface SpreadFit {
  spread: number;
  weights: number;
  sum: number;
  misfit: number;
}

function addGroup(fit: SpreadFit, { size, mean }: Moments, within: number, sign: 1 | -1): void {
  const weight = 1 / (fit.spread * fit.spread + within / size);
  fit.weights += sign * weight;
  fit.sum += sign * weight * mean;
  fit.misfit += sign * (weight * mean * mean - Math.log(weight));
}

/** With the common mean integrated out. The spreads are evenly spaced in their logs, hence the first term. */
function logPosterior({ spread, weights, sum, misfit }: SpreadFit): number {
  const logPrior = Math.log(spread) - 0.5 * (spread / SPREAD_PRIOR) ** 2;
  return logPrior - (misfit - (sum * sum) / weights + Math.log(weights)) / 2;
}

/** Wilson and Hilferty's (1931) cube root. Scattered cases skew a small group's mean upwards. */
function skewedTail(z: number, skewness: number): number {
  if (skewness < 1e-6) return normalUpperTail(z);
  return normalUpperTail((6 / skewness) * (Math.cbrt(1 + (skewness * z) / 2) - 1) + skewness / 6);
}
