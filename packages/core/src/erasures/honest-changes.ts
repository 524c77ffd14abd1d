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

/** For each student, how many answers were wrong at first, and how many of those were improved. */
export interface ChangeCounts {
  firstWrong: Float64Array;
  wrongToRight: Float64Array;
}

/**
 * Honest students improve a beta-binomial number of their wrong answers. Its mean rate may fall
 * with the number wrong, since a strong student changes about as many answers as a weak one.
 */
export interface HonestChanges {
  /** The mean rate for a student with `TYPICAL_WRONG` wrong answers. */
  rate: number;
  /** Of the rate's log odds, against the log of the number wrong. */
  slope: number;
  /** α + β: the larger it is, the more alike the students. */
  weight: number;
}

const TYPICAL_WRONG = 20;
/** Tampering corrects a Beta(2, 3) share of the wrong answers that the student left. */
const TAMPERING = { share: 0.4, weight: 5 };
/** Mean and SD of the log odds of the rate, the slope and the log weight. They guard small cohorts. */
const PRIORS = [
  [logit(0.08), 1],
  [-0.5, 0.5],
  [Math.log(30), 0.75],
];

export function honestRate({ rate, slope }: HonestChanges, wrong: number): number {
  return logistic(logit(rate) + slope * Math.log(Math.max(wrong, 1) / TYPICAL_WRONG));
}

export function honestLogMass(honest: HonestChanges, improved: number, wrong: number): number {
  return betaBinomialLogMass(improved, wrong, honestRate(honest, wrong), honest.weight);
}

/** ln B: tampering against honest changes. */
export function tamperingLogFactor(honest: HonestChanges, improved: number, wrong: number): number {
  const rate = honestRate(honest, wrong);
  const tampered = rate + (1 - rate) * TAMPERING.share;
  return (
    betaBinomialLogMass(improved, wrong, tampered, TAMPERING.weight) -
    honestLogMass(honest, improved, wrong)
  );
}

/** How many standard deviations above the honest mean a count lies. NaN with no wrong answer. */
export function changeResidual(honest: HonestChanges, improved: number, wrong: number): number {
  const rate = honestRate(honest, wrong);
  return (improved - wrong * rate) / Math.sqrt(betaBinomialVariance(wrong, rate, honest.weight));
}

/** Students with the same counts, so that each pair is worked out once. */
export function tallyCounts({
  firstWrong,
  wrongToRight,
}: ChangeCounts): { wrong: number; improved: number; students: number[] }[] {
  const cells = new Map<number, { wrong: number; improved: number; students: number[] }>();
  firstWrong.forEach((wrong, student) => {
    if (Number.isNaN(wrong)) return;
    const improved = wrongToRight[student];
    const key = (wrong * (wrong + 1)) / 2 + improved;
    const cell = cells.get(key) ?? { wrong, improved, students: [] };
    cell.students.push(student);
    cells.set(key, cell);
  });
  return [...cells.values()];
}

/** Fits the honest changes together with the prevalence of tampering, unless that is stated. */
export function fitHonestChanges(counts: ChangeCounts, statedPrevalence?: number): HonestChanges {
  const cells = tallyCounts(counts);
  const decode = ([logOdds, slope, logWeight]: readonly number[]): HonestChanges => ({
    rate: logistic(logOdds),
    slope,
    weight: Math.exp(logWeight),
  });
  const logPosterior = (point: readonly number[]): number => {
    const honest = decode(point);
    const prevalence = statedPrevalence ?? logistic(point[3]);
    let sum = prevalenceLogPrior(prevalence);
    PRIORS.forEach(([mean, sd], at) => (sum += normalLogDensity(point[at], mean, sd)));
    for (const { wrong, improved, students } of cells) {
      const logOdds = logit(prevalence) + tamperingLogFactor(honest, improved, wrong);
      sum +=
        students.length *
        (Math.log1p(-prevalence) + honestLogMass(honest, improved, wrong) + softplus(logOdds));
    }
    return sum;
  };
  const start = [...PRIORS.map(([mean]) => mean), logit(0.02)];
  return decode(maximise(logPosterior, start, { step: 0.5, tolerance: 1e-4 }).point);
}
