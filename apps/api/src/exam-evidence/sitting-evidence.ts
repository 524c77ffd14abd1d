import type { ItemEvidence, SetEvidence, SittingEvidence } from '@earnest/core/exam-analyses';
import { sittingEvidence } from '@earnest/domain/exam-evidence';
import { builder } from '../graphql/builder';
import { ResultType, valuesOf } from '../results/result';

const EXPECTED = 'The score expected at the ability shown on the secure set.';

const ItemEvidenceType = builder.objectRef<ItemEvidence>('ItemEvidence').implement({
  description: 'One answered item.',
  fields: (t) => ({
    itemId: t.exposeString('itemId', { description: "The item's id." }),
    suspect: t.exposeBoolean('suspect', { description: 'Whether it is in the suspect set.' }),
    score: t.exposeInt('score', { description: 'The score earned.' }),
    maxScore: t.exposeInt('maxScore', { description: 'The highest possible score.' }),
    expectedScore: t.exposeFloat('expectedScore', { description: EXPECTED }),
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
      description: 'Each answered item, in test order.',
    }),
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
