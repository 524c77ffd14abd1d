import type { Strength } from '../../analysis';
import { betaBinomialUpperTail, clamp, median } from '../../stats';
import { actionFeatures, FEATURE_NAMES } from '../evidence/features';
import type { SkillNorm } from '../evidence/lesson-norms';
import { paceOf, type Pace } from '../evidence/pace';
import { matchPatterns, type PatternMatches } from '../evidence/patterns';
import type { Work } from '../log/work';
import { actionProbabilities, type Detector } from '../training/detector';

export interface ScoredWork {
  /** For each action, the probability that it was gaming. */
  gaming: Float64Array;
  pace: Pace;
  patterns: PatternMatches;
}

export interface Counts {
  longSteps: number;
  rushedSteps: number;
  clips: number;
}

const FEWEST_CLIPS = 2;
const FEWEST_RUSHED_STEPS = 3;
const FLAG_P = 0.01;
const ABOVE_USUAL = 1.5;
const LOWEST_ALLOWANCE = 0.04;
const HIGHEST_ALLOWANCE = 0.99;
/** Honest students' rates differ too, or those who struggle on the most steps would be flagged first. */
const HONEST_WEIGHT = 100;

/** Without a trained detector, the gaming actions are those on rushed steps. */
export function scoreWork(work: Work, norms: SkillNorm[], detector?: Detector): ScoredWork {
  const patterns = matchPatterns(work);
  const pace = paceOf(work, norms, patterns.bits);
  if (detector) {
    const features = { names: FEATURE_NAMES, columns: actionFeatures(work, norms) };
    return { gaming: actionProbabilities(detector, features), pace, patterns };
  }
  const gaming = new Float64Array(work.length);
  for (let at = 0; at < work.length; at++) gaming[at] = pace.isRushed[work.stepOf[at]];
  return { gaming, pace, patterns };
}

/** The share of long steps that anyone may rush in this lesson without it meaning anything. */
export function rushAllowance(students: readonly Counts[]): number {
  const shares = students.flatMap(({ longSteps, rushedSteps }) =>
    longSteps > 0 ? rushedSteps / longSteps : [],
  );
  return clamp(ABOVE_USUAL * median(shares) || 0, LOWEST_ALLOWANCE, HIGHEST_ALLOWANCE);
}

/** The default rule needs both kinds of evidence: more rushing than chance allows, and patterns. */
export function ruleVerdict(
  counts: Counts,
  allowance: number,
): { pValue: number; strength?: Strength } {
  const pValue = betaBinomialUpperTail(
    counts.rushedSteps,
    counts.longSteps,
    allowance,
    HONEST_WEIGHT,
  );
  if (pValue >= FLAG_P || counts.clips < FEWEST_CLIPS) return { pValue };
  return {
    pValue,
    strength: pValue < 1e-6 ? 'very strong' : pValue < 1e-3 ? 'strong' : 'moderate',
  };
}

/** A detector can mistake a quick student in a lesson that is new to it, so its rate alone is not enough. */
export function detectorVerdict(
  { rate, rushedSteps }: Counts & { rate: number },
  { flagRate }: Detector,
): Strength | undefined {
  if (rate < flagRate || rushedSteps < FEWEST_RUSHED_STEPS) return undefined;
  return rate >= 2 * flagRate ? 'strong' : 'moderate';
}
