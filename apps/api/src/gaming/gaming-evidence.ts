import type { ExplainedAction, Signal, WorkExplanation } from '@earnest/core/gaming';
import { gamingEvidence } from '@earnest/domain/gaming-evidence';
import { builder } from '../graphql/builder';
import { ResultType, valuesOf } from '../results/result';

const ActionOutcome = builder.enumType('ActionOutcome', {
  description: 'What an action in a tutor was.',
  values: {
    RIGHT: { value: 'right', description: 'A right answer.' },
    WRONG: { value: 'wrong', description: 'A wrong answer.' },
    BUG: { value: 'bug', description: 'A wrong answer that the tutor knows as a misconception.' },
    HELP: { value: 'help', description: 'A help request.' },
  } as const,
});

const TutorActionType = builder.objectRef<ExplainedAction>('TutorAction').implement({
  description: 'One attempt or help request.',
  fields: (t) => ({
    time: t.field({
      type: 'DateTime',
      description: 'When it was taken. A time logged without a zone is given as if it were UTC.',
      resolve: ({ time }) => new Date(time),
    }),
    seconds: t.exposeFloat('seconds', {
      nullable: true,
      description: 'The pause before it, if known.',
    }),
    usualSeconds: t.exposeFloat('usualSeconds', {
      description: "The lesson's usual pause before such an action on this skill.",
    }),
    problem: t.exposeString('problem', { description: 'The problem.' }),
    step: t.exposeString('step', { description: 'The step of the problem.' }),
    skill: t.exposeString('skill', {
      description: "The step's skill, or its name if the log gives none.",
    }),
    outcome: t.expose('outcome', { type: ActionOutcome, description: 'What it was.' }),
    answer: t.exposeString('answer', {
      description: 'What the student entered, if the log has it.',
    }),
    gaming: t.exposeFloat('gaming', {
      description: 'From 0 to 1: how far the detector counts it as gaming.',
    }),
    rushed: t.exposeBoolean('rushed', {
      description: 'Whether its step was fast both for the step and for the student.',
    }),
    signals: t.exposeStringList('signals', {
      description: 'The names of the patterns or terms that fired on it.',
    }),
  }),
});

const SignalType = builder.objectRef<Signal>('GamingSignal').implement({
  description: 'A pattern, or a term of a trained detector, that pointed to gaming.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name.' }),
    description: t.exposeString('description', { description: 'What it means.' }),
    actions: t.exposeInt('actions', { description: 'How many actions it fired on.' }),
  }),
});

const GamingEvidenceType = builder.objectRef<WorkExplanation>('GamingEvidence').implement({
  description: "The actions behind a student's gaming result for one lesson.",
  fields: (t) => ({
    longSteps: t.exposeInt('longSteps', {
      description: 'How many steps took three or more actions.',
    }),
    rushedSteps: t.exposeInt('rushedSteps', { description: 'How many of those were rushed.' }),
    rushAllowance: t.exposeFloat('rushAllowance', {
      description: 'The share of such steps that anyone may rush in this lesson.',
    }),
    flagRate: t.exposeFloat('flagRate', {
      nullable: true,
      description: 'The rate from which the trained detector flags, if one was used.',
    }),
    signals: t.expose('signals', {
      type: [SignalType],
      description: 'What fired, the most frequent first.',
    }),
    actions: t.expose('actions', {
      type: [TutorActionType],
      description: 'Every action, in order.',
    }),
  }),
});

builder.objectField(ResultType, 'gamingEvidence', (t) =>
  t.field({
    type: GamingEvidenceType,
    nullable: true,
    description:
      'The actions behind a gaming result. It is worked out on request, so ask for one result at a time.',
    resolve: async (result, _, context) =>
      typeof (await valuesOf(result, context)).gaming_rate === 'number'
        ? gamingEvidence(context.caller, result)
        : null,
  }),
);

builder.objectField(ResultType, 'gamingRate', (t) =>
  t.float({
    nullable: true,
    description: "For gaming, the share of the student's actions in the lesson that look like it.",
    resolve: async (result, _, context) =>
      (await valuesOf(result, context)).gaming_rate as number | null,
  }),
);
