import type { SittingEvidence } from '@earnest/core/exam-analyses';
import { builder } from '../graphql/builder';

const LOG_BF = { description: 'The natural logarithm of the Bayes factor.' };

export const PriorSensitivityType = builder
  .objectRef<SittingEvidence['otherPriors'][number]>('PriorSensitivity')
  .implement({
    description: "The Bayes factor under one pair of priors. The paper's variances are 1 and 10.",
    fields: (t) => ({
      secureVariance: t.exposeFloat('secureVariance', {
        description: 'The prior variance of the ability on the secure set.',
      }),
      suspectVariance: t.exposeFloat('suspectVariance', {
        description: 'The prior variance of the ability on the suspect set.',
      }),
      logBf: t.exposeFloat('logBayesFactor', LOG_BF),
    }),
  });

export const ItemSensitivityType = builder
  .objectRef<NonNullable<SittingEvidence['withoutOneItem']>>('ItemSensitivity')
  .implement({
    description: 'The Bayes factor with one answer left out.',
    fields: (t) => ({
      itemId: t.exposeString('itemId', { description: 'The item left out.' }),
      logBf: t.exposeFloat('logBayesFactor', LOG_BF),
    }),
  });
