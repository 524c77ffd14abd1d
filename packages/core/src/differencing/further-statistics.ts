import { AbilityEstimator, CurvePeak, InformationCurve, isExponentialFamily } from '../irt';
import { normalLogDensity, normalUpperTail } from '../stats';
import { signedLikelihoodRatio } from './score-differences';
import type { SetPair } from './set-pair';

/** One entry per student. r* and its p-value are NaN unless every item is Rasch, 2PL or GPCM. */
export interface FurtherStatistics {
  rStar: Float64Array;
  pLugannaniRice: Float64Array;
  scoreZ: Float64Array;
  waldZ: Float64Array;
}

/** Nearer to zero than this, both corrections are 0/0 and r is used as it is. */
const SMALLEST_CORRECTED = 0.05;

/** The higher-order statistics of Sinharay and Jensen (2019), and the score and Wald tests. */
export function furtherStatistics(pair: SetPair): FurtherStatistics {
  const [secure, suspect] = pair.curves();
  const [first, second, pooled] = [[secure], [suspect], [secure, suspect]].map(
    (sets) => new AbilityEstimator(sets, 'ml'),
  );
  const [information1, information2] = [secure, suspect].map((set) => new InformationCurve(set));
  const correctable = [...secure.items, ...suspect.items].every(isExponentialFamily);
  const reader = new CurvePeak();
  const found = {
    rStar: pair.blank(),
    pLugannaniRice: pair.blank(),
    scoreZ: pair.blank(),
    waldZ: pair.blank(),
  };

  for (const student of pair.comparable) {
    const secureChanged = secure.select(student);
    const suspectChanged = suspect.select(student);
    if (secureChanged) information1.load();
    if (suspectChanged) information2.load();
    first.estimate(secureChanged);
    second.estimate(suspectChanged);
    pooled.estimate(secureChanged || suspectChanged);
    const r = signedLikelihoodRatio(first, second, pooled);
    const gap = second.theta - first.theta;
    const [i1, i2] = [information1.at(pooled.theta), information2.at(pooled.theta)];
    const u1 = reader.slopeAt(secure.likelihood, pooled.theta);
    const u2 = reader.slopeAt(suspect.likelihood, pooled.theta);
    // A perfect or zero total holds all three abilities at one bound: r is 0, and so is the signal.
    found.scoreZ[student] = Math.sign(r) * Math.sqrt(u1 ** 2 / i1 + u2 ** 2 / i2);
    found.waldZ[student] = gap / Math.sqrt(1 / i1 + 1 / i2);
    if (!correctable) continue;

    const q =
      gap * Math.sqrt((information1.at(first.theta) * information2.at(second.theta)) / (i1 + i2));
    const corrected = Math.abs(r) >= SMALLEST_CORRECTED;
    found.rStar[student] = corrected ? r + Math.log(q / r) / r : r;
    const correction = corrected ? Math.exp(normalLogDensity(r)) * (1 / r - 1 / q) : 0;
    found.pLugannaniRice[student] = Math.min(1, Math.max(0, normalUpperTail(r) - correction));
  }
  return found;
}
