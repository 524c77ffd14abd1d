import { clamp, normalUpperTail } from '../stats';

/** One student cannot make a group stand out, however strong their own evidence. */
const LARGEST_EVIDENCE = 4;
/** The SD between honest groups, in students' SDs, has a half-normal prior of this scale. */
const SPREAD_PRIOR = 0.25;
const SPREADS = Array.from({ length: 80 }, (_, step) => 0.004 * 1.075 ** step);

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
  const central = (power: number): number =>
    values.reduce((sum, value) => sum + (value - mean) ** power, 0);
  return { size, mean, squares: central(2), cubes: central(3) };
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
    const weightOf = ({ size }: Moments): number => 1 / (spread ** 2 + within / size);
    return {
      weightOf,
      // The spreads are evenly spaced in their logs, hence the first term.
      logPrior: Math.log(spread) - 0.5 * (spread / SPREAD_PRIOR) ** 2,
      weights: total(weightOf),
      sum: total((group) => weightOf(group) * group.mean),
      misfit: total((group) => weightOf(group) * group.mean ** 2 - Math.log(weightOf(group))),
    };
  });

  return groups.map((group) => {
    const cases = fits.map((fit) => {
      const weight = fit.weightOf(group);
      const own = Number(ordinary.has(group));
      const weights = fit.weights - own * weight;
      const centre = (fit.sum - own * weight * group.mean) / weights;
      const misfit = fit.misfit - own * (weight * group.mean ** 2 - Math.log(weight));
      const sd = Math.sqrt(1 / weight + 1 / weights);
      return {
        logPosterior: fit.logPrior - (misfit - weights * centre ** 2 + Math.log(weights)) / 2,
        tail: skewedTail((group.mean - centre) / sd, thirdMoment / group.size ** 2 / sd ** 3),
      };
    });
    const peak = Math.max(...cases.map(({ logPosterior }) => logPosterior));
    let [mass, tail] = [0, 0];
    for (const one of cases) {
      mass += Math.exp(one.logPosterior - peak);
      tail += Math.exp(one.logPosterior - peak) * one.tail;
    }
    return tail / mass;
  });
}

/** Wilson and Hilferty's (1931) cube root. Scattered cases skew a small group's mean upwards. */
function skewedTail(z: number, skewness: number): number {
  if (skewness < 1e-6) return normalUpperTail(z);
  return normalUpperTail((6 / skewness) * (Math.cbrt(1 + (skewness * z) / 2) - 1) + skewness / 6);
}
