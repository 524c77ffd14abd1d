import { clamp } from '../../stats';
import { RIGHT } from '../log/tutor-log';
import type { Work } from '../log/work';
import type { SkillNorm } from './lesson-norms';
import { LONG_STEP, paceOf } from './pace';
import { emptyFeatures, PAPER_FEATURES, paperFeatures, type Features } from './paper-features';
import { matchPatterns, PATTERNS } from './patterns';

/** These look at the whole step and the whole lesson, where the paper's look only backwards. */
const CONTEXT_FEATURES = {
  long_step: 'The step took three or more actions',
  rushed_step: 'The step was rushed',
  step_haste: 'How much faster than usual a step of two or more actions went, in log seconds',
  in_pattern: 'The action is part of a gaming pattern',
  rushed_share: "Share of the student's steps of three or more actions that were rushed",
  calm_accuracy: "The student's first-attempt accuracy on unrushed steps, less other students'",
  calm_skill_accuracy: "The student's first-attempt accuracy on unrushed steps of this skill",
  rushed_accuracy: "The mean of that accuracy over the student's rushed steps, less over all steps",
  skill_accuracy: "All students' first-attempt accuracy on this skill",
};

/** Every feature that a detector for tutor logs can use, with its meaning. */
const FEATURES: Record<string, string> = {
  ...PAPER_FEATURES,
  ...CONTEXT_FEATURES,
  ...Object.fromEntries(PATTERNS.map(({ name, description }) => [name, description])),
};
export const FEATURE_NAMES = Object.keys(FEATURES);
export const PAPER_FEATURE_NAMES = Object.keys(PAPER_FEATURES);

/** A student's few steps are weighed against this many typical ones. */
const PRIOR_STEPS = 3;
const GREATEST_HASTE = 1.5;

/** One column for each of `FEATURE_NAMES`, with a value for each action. */
export function actionFeatures(work: Work, norms: SkillNorm[]): Float32Array[] {
  const { bits } = matchPatterns(work);
  const patterns = Object.values(emptyFeatures({ ...PATTERNS.map(() => 0) }, work.length));
  bits.forEach((set, at) => set && patterns.forEach((column, k) => (column[at] = (set >> k) & 1)));
  return [
    ...Object.values(paperFeatures(work, norms)),
    ...Object.values(contextFeatures(work, norms, bits)),
    ...patterns,
  ];
}

function contextFeatures(
  work: Work,
  norms: SkillNorm[],
  patternBits: Uint16Array,
): Features<typeof CONTEXT_FEATURES> {
  const x = emptyFeatures(CONTEXT_FEATURES, work.length);
  const pace = paceOf(work, norms, patternBits);
  // Rushed steps are left out, because gaming hides what the student knows.
  const calm = new Map(norms.map((norm) => [norm, { steps: 0, surplus: 0 }]));
  let [calmSteps, surplus] = [0, 0];
  work.steps.forEach(({ actions }, step) => {
    const tally = calm.get(norms[step]);
    if (pace.isRushed[step] || !tally) return;
    const excess = Number(work.outcome[actions[0]] === RIGHT) - norms[step].accuracy;
    tally.steps++;
    tally.surplus += excess;
    calmSteps++;
    surplus += excess;
  });
  const overall = surplus / (calmSteps + PRIOR_STEPS);
  const onSkill = norms.map((norm) => {
    const { steps = 0, surplus: own = 0 } = calm.get(norm) ?? {};
    return norm.accuracy + (own + PRIOR_STEPS * overall) / (steps + PRIOR_STEPS);
  });
  const usual = onSkill.reduce((sum, value) => sum + value, 0) / onSkill.length;
  const onRushed = onSkill.reduce((sum, value, k) => sum + pace.isRushed[k] * (value - usual), 0);
  x.calm_accuracy.fill(overall);
  x.rushed_share.fill(pace.rushedSteps / (pace.longSteps + PRIOR_STEPS));
  x.rushed_accuracy.fill(onRushed / (pace.rushedSteps + PRIOR_STEPS));
  for (let at = 0; at < work.length; at++) {
    const step = work.stepOf[at];
    const { length } = work.steps[step].actions;
    x.long_step[at] = Number(length >= LONG_STEP);
    x.rushed_step[at] = pace.isRushed[step];
    x.step_haste[at] = length > 1 ? clamp(-pace.ofStep[step], 0, GREATEST_HASTE) : 0;
    x.in_pattern[at] = Number(patternBits[at] > 0);
    x.calm_skill_accuracy[at] = onSkill[step];
    x.skill_accuracy[at] = norms[step].accuracy;
  }
  return x;
}

export function termMeaning(features: readonly string[]): string {
  return [...new Set(features)].map((name) => FEATURES[name] ?? name).join('; times: ');
}
