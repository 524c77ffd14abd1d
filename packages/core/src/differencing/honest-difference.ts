import { evenSample, ignoreProgress, type Progress } from '../common';
import { dot, logistic, logit, maximise } from '../stats';
import { DifferenceProfile } from './difference-profile';
import { prevalenceLogPrior } from './prevalence';
import { STUDENTS_PER_REPORT } from './score-differences';
import type { SetPair } from './set-pair';

/** Among honest students θ₂ − θ₁ ~ N(mean, sd²): content areas differ, and parameters go stale. */
export interface HonestDifference {
  mean: number;
  sd: number;
}

export interface HonestFitOptions {
  /** Values that the user states are not fitted. */
  stated?: Partial<HonestDifference> & { prevalence?: number };
  /** The prior on the mean is N(0, this²). */
  meanPriorSd?: number;
}

const STUDENTS_FITTED = 10_000;
/** A gamma prior with its mode at 0.5, about what separate content areas give. It guards small cohorts. */
const SD_PRIOR = { shape: 5, rate: 8 };
const WIDEST_DIFFERENCE = 4.5;
const KERNEL_REACH = 6;
const MOST_RECENTRINGS = 4;
const CENTRED_WITHIN = 0.1;

/**
 * Fits the honest difference together with the prevalence, by maximising the likelihood of the
 * mixture of honest students and M2. An even sample of `students` is used, so pass them in order
 * of their evidence to make it a stratified one.
 */
export function fitHonestDifference(
  pair: SetPair,
  students: ArrayLike<number>,
  options: HonestFitOptions = {},
): HonestDifference {
  const isSampled = new Uint8Array(pair.studentCount);
  for (const student of evenSample(students, STUDENTS_FITTED)) isSampled[student] = 1;
  const sample = pair.comparable.filter((student) => isSampled[student] === 1);
  let shift = shiftFor(options.stated?.mean ?? 0);
  for (let round = 1; ; round++) {
    const honest = fitAround(pair, sample, shift, options);
    const centred = Math.abs(shiftFor(honest.mean) - shift) < CENTRED_WITHIN;
    if (centred || round === MOST_RECENTRINGS) return honest;
    shift = shiftFor(honest.mean);
  }
}

/** ln B for each student: M2 against the honest difference. NaN for those who are not comparable. */
export function logFactorsAgainst(
  pair: SetPair,
  honest: HonestDifference,
  progress: Progress = ignoreProgress,
): Float64Array {
  const shift = shiftFor(honest.mean);
  const profiles = new DifferenceProfile(pair, shift);
  const { firstLag, weights } = kernel(honest.mean - shift, honest.sd, profiles.lagStep);
  const profile = new Float64Array(weights.length);
  const logFactors = pair.blank();
  pair.comparable.forEach((student, at) => {
    if (at % STUDENTS_PER_REPORT === 0)
      progress(at / pair.comparable.length, 'Weighing the evidence');
    profiles.compute(student, firstLag, profile);
    const inverse = dot(weights, profile);
    // Only a gap of hundreds of log units underflows, and Equation 6 then tells the same story.
    logFactors[student] = inverse > 1e-200 ? -Math.log(inverse) : profiles.logBayesFactor;
  });
  return logFactors;
}

/** Where honest students do better on the suspect set, M2 must mean better still. */
function shiftFor(mean: number): number {
  return Math.max(0, mean);
}

function fitAround(
  pair: SetPair,
  sample: Int32Array,
  shift: number,
  { stated = {}, meanPriorSd = 0.5 }: HonestFitOptions,
): HonestDifference {
  const profiles = new DifferenceProfile(pair, shift);
  const reach = Math.ceil(WIDEST_DIFFERENCE / profiles.lagStep);
  const width = 2 * reach + 1;
  const table = new Float64Array(sample.length * width);
  sample.forEach((student, at) =>
    profiles.compute(student, -reach, table.subarray(at * width, (at + 1) * width)),
  );

  const decode = ([mean, logSd, logOdds]: readonly number[]): HonestDifference & {
    prevalence: number;
  } => ({
    mean: stated.mean ?? mean,
    sd: stated.sd ?? Math.exp(logSd),
    prevalence: stated.prevalence ?? logistic(logOdds),
  });
  const logPosterior = (point: readonly number[]): number => {
    const { mean, sd, prevalence } = decode(point);
    const { firstLag, weights } = kernel(
      mean - shift,
      Math.min(sd, WIDEST_DIFFERENCE),
      profiles.lagStep,
    );
    const start = Math.max(0, -reach - firstLag);
    const end = Math.min(weights.length, reach + 1 - firstLag);
    let sum = prevalenceLogPrior(prevalence) - 0.5 * (mean / meanPriorSd) ** 2;
    if (stated.sd === undefined) sum += (SD_PRIOR.shape - 1) * Math.log(sd) - SD_PRIOR.rate * sd;
    for (let origin = reach + firstLag, at = 0; at < sample.length; at++, origin += width) {
      let inverse = 0;
      for (let lag = start; lag < end; lag++) inverse += weights[lag] * table[origin + lag];
      sum += Math.log(prevalence + (1 - prevalence) * inverse);
    }
    return sum;
  };
  const start = [shift, Math.log(0.3), logit(0.02)];
  const { mean, sd } = decode(maximise(logPosterior, start, { step: 0.4, tolerance: 1e-3 }).point);
  return { mean, sd };
}

/** N(mean, sd²) as weights on the lags. Narrower than 0.6 of a lag, it would lose its mean. */
function kernel(
  mean: number,
  sd: number,
  lagStep: number,
): { firstLag: number; weights: Float64Array } {
  const centre = mean / lagStep;
  const spread = Math.max(sd / lagStep, 0.6);
  const firstLag = Math.floor(centre - KERNEL_REACH * spread);
  const length = Math.ceil(centre + KERNEL_REACH * spread) - firstLag + 1;
  const heights = Float64Array.from({ length }, (_, at) =>
    Math.exp(-0.5 * ((firstLag + at - centre) / spread) ** 2),
  );
  const total = heights.reduce((sum, height) => sum + height, 0);
  return { firstLag, weights: heights.map((height) => height / total) };
}
