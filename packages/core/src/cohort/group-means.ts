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
  const pools = poolBySize(ordinary);
  const fits = SPREADS.map((spread) =>
    pools.reduce((fit, pool) => withPool(fit, pool, within), {
      spread,
      weights: 0,
      sum: 0,
      misfit: 0,
    }),
  );
  const best = Math.max(...fits.map(logPosterior));
  const plausible = fits.filter((fit) => logPosterior(fit) > best - NEGLIGIBLE);

  return groups.map((group) => {
    const { size, mean } = group;
    const removal = ordinary.has(group) && { size, count: -1, sum: -mean, squares: -mean * mean };
    let [mass, tail] = [0, 0];
    for (const fit of plausible) {
      const others = removal ? withPool(fit, removal, within) : fit;
      const sd = Math.sqrt(fit.spread ** 2 + within / size + 1 / others.weights);
      const z = (mean - others.sum / others.weights) / sd;
      const weight = Math.exp(logPosterior(others) - best);
      mass += weight;
      tail += weight * skewedTail(z, thirdMoment / size ** 2 / (sd * sd * sd));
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

/** Sums of the means of groups of one size, which all have the same weight. Negative sums take groups out. */
interface Pool {
  size: number;
  count: number;
  sum: number;
  squares: number;
}

function poolBySize(groups: Iterable<Moments>): Pool[] {
  const pools = new Map<number, Pool>();
  for (const { size, mean } of groups) {
    const pool = pools.get(size) ?? { size, count: 0, sum: 0, squares: 0 };
    pool.count++;
    pool.sum += mean;
    pool.squares += mean * mean;
    pools.set(size, pool);
  }
  return [...pools.values()];
}

function withPool(fit: SpreadFit, pool: Pool, within: number): SpreadFit {
  const weight = 1 / (fit.spread * fit.spread + within / pool.size);
  return {
    spread: fit.spread,
    weights: fit.weights + weight * pool.count,
    sum: fit.sum + weight * pool.sum,
    misfit: fit.misfit + weight * pool.squares - pool.count * Math.log(weight),
  };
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
