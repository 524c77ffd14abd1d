import type { ItemEvidence, SetEvidence, SittingEvidence } from '@earnest/core/exam-analyses';
import { sittingEvidence } from '@earnest/domain/exam-evidence';
import { builder } from '../graphql/builder';
import { ResultType, valuesOf } from '../results/result';
import { ItemSensitivityType, PriorSensitivityType } from './sensitivity';

const EXPECTED =
  'The score expected at the ability shown on the secure set, with ordinary growth added for a later sitting.';

const ItemEvidenceType = builder.objectRef<ItemEvidence>('ItemEvidence').implement({
  description: 'One answered item.',
  fields: (t) => ({
    itemId: t.exposeString('itemId', { description: "The item's id." }),
    suspect: t.exposeBoolean('suspect', {
      description:
        'Whether it is in the suspect set: a compromised item, a changed answer or the later sitting.',
    }),
    score: t.exposeInt('score', { description: 'The score earned.' }),
    maxScore: t.exposeInt('maxScore', { description: 'The highest possible score.' }),
    expectedScore: t.exposeFloat('expectedScore', { description: EXPECTED }),
    firstScore: t.exposeInt('firstScore', {
      nullable: true,
      description: 'For changed answers, the score of the first answer.',
    }),
    seconds: t.exposeFloat('seconds', {
      nullable: true,
      description: 'The time taken, if the run used times.',
    }),
    expectedSeconds: t.exposeFloat('expectedSeconds', {
      nullable: true,
      description: 'The typical time at the pace shown on the secure set.',
    }),
  }),
});

const SetEvidenceType = builder.objectRef<SetEvidence>('SetEvidence').implement({
  description: 'The answered items of one set, taken together.',
  fields: (t) => ({
    ability: t.exposeFloat('ability', { description: 'The ability that they show.' }),
    standardError: t.exposeFloat('standardError', { description: 'Its standard error.' }),
    score: t.exposeInt('score', { description: 'The total score earned.' }),
    maxScore: t.exposeInt('maxScore', { description: 'The highest possible total.' }),
    expectedScore: t.exposeFloat('expectedScore', { description: EXPECTED }),
  }),
});

const SittingEvidenceType = builder.objectRef<SittingEvidence>('SittingEvidence').implement({
  description: 'The answers behind a score difference.',
  fields: (t) => ({
    secure: t.expose('secure', { type: SetEvidenceType, description: 'The secure set.' }),
    suspect: t.expose('suspect', { type: SetEvidenceType, description: 'The suspect set.' }),
    items: t.expose('items', {
      type: [ItemEvidenceType],
      description: 'Each answer: those of the secure set, then those of the suspect set.',
    }),
    score: t.exposeInt('score', {
      description: 'The total score; for gains, that of the later sitting.',
    }),
    scoreWithoutSuspect: t.exposeFloat('scoreWithoutSuspect', {
      description:
        'That total with the suspect set replaced by its expected score, or by the first answers.',
    }),
    honestChanges: t.exposeFloatList('honestChanges', {
      nullable: true,
      description:
        'For changed answers: the chance that an honest student with as many wrong answers and other changes improves 0, 1, 2, … answers.',
    }),
    otherPriors: t.expose('otherPriors', {
      type: [PriorSensitivityType],
      description: "The Bayes factor under priors other than the paper's.",
    }),
    withoutOneItem: t.expose('withoutOneItem', {
      type: ItemSensitivityType,
      nullable: true,
      description:
        'The Bayes factor without the answer that adds most to it. Null if each set has only one.',
    }),
    rStar: t.exposeFloat('rStar', {
      nullable: true,
      description:
        'The signed likelihood ratio corrected for a short test. Null with 3PL or graded items.',
    }),
    pLugannaniRice: t.exposeFloat('pLugannaniRice', {
      nullable: true,
      description:
        'The one-sided p-value corrected for a short test. Null with 3PL or graded items.',
    }),
    scoreZ: t.exposeFloat('scoreZ', { description: 'The signed score statistic.' }),
    waldZ: t.exposeFloat('waldZ', { description: 'The Wald statistic.' }),
  }),
});

builder.objectField(ResultType, 'sittingEvidence', (t) =>
  t.field({
    type: SittingEvidenceType,
    nullable: true,
    description:
      'The answers behind a score difference. It is worked out on request, so ask for one result at a time.',
    resolve: async (result, _, context) =>
      typeof (await valuesOf(result, context)).log_bf === 'number'
        ? sittingEvidence(context.caller, result)
        : null,
  }),
);
