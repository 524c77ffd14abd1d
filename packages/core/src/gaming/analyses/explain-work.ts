import { actionFeatures, FEATURE_NAMES, termMeaning } from '../evidence/features';
import { normFinder } from '../evidence/lesson-norms';
import { PATTERNS, patternsIn } from '../evidence/patterns';
import { pauseKind } from '../evidence/usual-pauses';
import { OUTCOMES, type TutorLog } from '../log/tutor-log';
import { workAt } from '../log/work';
import { actionSums, termName, type Detector } from '../training/detector';
import type { LessonModel } from './assess-lesson';
import { scoreWork } from './score-work';

/** A pattern, or a term of a trained detector, that pointed to gaming. */
export interface Signal {
  name: string;
  description: string;
  actions: number;
}

export interface ExplainedAction {
  time: number;
  seconds: number | null;
  /** The usual pause before such an action on this skill in the lesson. */
  usualSeconds: number;
  problem: string;
  step: string;
  skill: string;
  outcome: (typeof OUTCOMES)[number];
  answer: string;
  gaming: number;
  rushed: boolean;
  signals: string[];
}

export interface WorkExplanation {
  longSteps: number;
  rushedSteps: number;
  rushAllowance: number;
  flagRate?: number;
  signals: Signal[];
  actions: ExplainedAction[];
}

const TERMS_NAMED = 3;

/** Replays one row of a log as the run saw it. The log need hold no other row. */
export function explainWork(
  log: TutorLog,
  row: number,
  lesson: LessonModel,
  detector?: Detector,
): WorkExplanation {
  const work = workAt(log, row);
  const norms = normFinder(lesson.norms)(work);
  const { gaming, pace, patterns } = scoreWork(work, norms, detector);
  const features = { names: FEATURE_NAMES, columns: detector ? actionFeatures(work, norms) : [] };
  const terms = (detector?.terms ?? []).map((term) => ({
    name: termName(term),
    description: termMeaning(term.features),
    values: actionSums({ intercept: 0, terms: [term] }, features),
  }));
  const termsAt = (at: number): string[] =>
    terms
      .filter(({ values }) => gaming[at] > 0.5 && values[at] > 0)
      .sort((a, b) => b.values[at] - a.values[at])
      .slice(0, TERMS_NAMED)
      .map(({ name }) => name);
  const actions = Array.from(work.stepOf, (step, at): ExplainedAction => ({
    time: work.time[at],
    seconds: Number.isNaN(work.seconds[at]) ? null : work.seconds[at],
    usualSeconds: Math.exp(norms[step].usualLogSeconds[pauseKind(work, at)]),
    problem: work.texts[work.problem[at]],
    step: work.texts[work.step[at]],
    skill: work.steps[step].skill,
    outcome: OUTCOMES[work.outcome[at]],
    answer: work.texts[work.answer[at]],
    gaming: gaming[at],
    rushed: pace.isRushed[step] === 1,
    signals: detector ? termsAt(at) : patternsIn(patterns.bits[at]).map(({ name }) => name),
  }));
  const signals = (detector ? terms : PATTERNS)
    .map(({ name, description }) => ({
      name,
      description,
      actions: actions.filter((action) => action.signals.includes(name)).length,
    }))
    .filter((signal) => signal.actions > 0)
    .sort((a, b) => b.actions - a.actions);
  const { longSteps, rushedSteps } = pace;
  return {
    longSteps,
    rushedSteps,
    rushAllowance: lesson.rushAllowance,
    flagRate: detector?.flagRate,
    signals,
    actions,
  };
}
