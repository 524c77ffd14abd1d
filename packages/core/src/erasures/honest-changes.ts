import { prevalenceLogPrior } from '../differencing';
import {
  betaBinomialLogMass,
  betaBinomialVariance,
  logistic,
  logit,
  maximise,
  normalLogDensity,
  softplus,
} from '../stats';
import type { ChangeCounts, Tally } from './changed-answers';

/**
 * Honest students improve a beta-binomial number of their wrong answers. Its mean rate may fall
 * with the number wrong, since a strong student changes about as many answers as a weak one.
 * Some are keen erasers, who may change any number. They are told from tampering by also making
 * changes that do not help, in about the cohort's usual proportion.
 */
export interface HonestChanges {
  /** The mean rate with `TYPICAL_WRONG` wrong answers. */
  rate: number;
  /** Of the rate's log odds, against the log of the number wrong. */
  slope: number;
  /** α + β: the larger it is, the more alike the students. */
  weight: number;
  /** The log odds of being keen with no other change. The odds grow as (1 + other changes)². */
  keenLogOdds: number;
  /** Improvements for each other change. */
  improvementOdds: number;
}

const TYPICAL_WRONG = 20;
/** Three changes in four. More than that is not put down to keenness. */
const HIGHEST_HONEST_ODDS = 3;
/** Tampering corrects a Beta(2, 3) share of the wrong answers that the student left. */
const TAMPERING = { share: 0.4, weight: 5 };
/** Mean and SD of the rate's log odds, the slope, the log weight and the keen log odds. They guard small cohorts. */
const PRIORS = [
  [logit(0.06), 1],
  [-0.5, 0.5],
  [Math.log(30), 0.75],
  [-5, 1.5],
];

function honestRate({ rate, slope }: HonestChanges, { wrong }: ChangeCounts): number {
  return logistic(logit(rate) + slope * Math.log(Math.max(wrong, 1) / TYPICAL_WRONG));
}

export function honestLogMass(honest: HonestChanges, counts: ChangeCounts): number {
  const { improved, wrong, other } = counts;
  const usual = betaBinomialLogMass(improved, wrong, honestRate(honest, counts), honest.weight);
  // Nearly a negative binomial: improvements go on until the next change that does not help.
  const keenWeight = other + 1 + Math.max(wrong, 1) / honest.improvementOdds;
  const keen = betaBinomialLogMass(improved, wrong, (other + 1) / keenWeight, keenWeight);
  const logOdds = honest.keenLogOdds + 2 * Math.log1p(other);
  return usual + softplus(logOdds + keen - usual) - softplus(logOdds);
}

function tamperedLogMass(honest: HonestChanges, counts: ChangeCounts): number {
  const rate = honestRate(honest, counts);
  const tampered = rate + (1 - rate) * TAMPERING.share;
  return betaBinomialLogMass(counts.improved, counts.wrong, tampered, TAMPERING.weight);
}

/** ln B: tampering against honest changes. */
export function tamperingLogFactor(honest: HonestChanges, counts: ChangeCounts): number {
  return tamperedLogMass(honest, counts) - honestLogMass(honest, counts);
}

/** How many standard deviations above the usual honest mean a count lies. NaN with no wrong answer. */
export function changeResidual(honest: HonestChanges, counts: ChangeCounts): number {
  const { improved, wrong } = counts;
  const rate = honestRate(honest, counts);
  return (improved - wrong * rate) / Math.sqrt(betaBinomialVariance(wrong, rate, honest.weight));
}

/** Fits the honest changes together with the prevalence of tampering, unless that is stated. */
export function fitHonestChanges(
  tallies: readonly Tally[],
  statedPrevalence?: number,
): HonestChanges {
  const total = (key: 'improved' | 'other'): number =>
    tallies.reduce((sum, tally) => sum + tally[key] * tally.students.length, 1);
  const improvementOdds = Math.min(total('improved') / total('other'), HIGHEST_HONEST_ODDS);
  const decode = ([logOdds, slope, logWeight, keenLogOdds]: readonly number[]): HonestChanges => ({
    keenLogOdds,
    improvementOdds,
    rate: logistic(logOdds),
    slope,
    weight: Math.exp(logWeight),
  });
  const logPosterior = (point: readonly number[]): number => {
    const honest = decode(point);
    const prevalence = statedPrevalence ?? logistic(point[PRIORS.length]);
    let sum = prevalenceLogPrior(prevalence);
    PRIORS.forEach(([mean, sd], at) => (sum += normalLogDensity(point[at], mean, sd)));
    for (const tally of tallies) {
      const logMass = honestLogMass(honest, tally);
      const logOdds = logit(prevalence) + tamperedLogMass(honest, tally) - logMass;
      sum += tally.students.length * (Math.log1p(-prevalence) + logMass + softplus(logOdds));
    }
    return sum;
  };
  const start = [...PRIORS.map(([mean]) => mean), logit(0.02)];
  return decode(maximise(logPosterior, start, { step: 0.5, tolerance: 1e-2 }).point);
}
