import type { Cell } from '@earnest/core/common';
import { builder } from '../graphql/builder';
import { ResultType, valuesOf } from '../results/result';

const STATISTICS = {
  theta1: ['theta_1', 'The ability shown on the secure set.'],
  theta2: ['theta_2', 'The ability shown on the suspect set.'],
  theta: ['theta', 'The ability shown on both together.'],
  slr: ['slr', 'The signed likelihood ratio: standard normal if the two abilities are equal.'],
  pValue: ['p_value', 'The one-sided p-value of `slr`.'],
  logBf: [
    'log_bf',
    'The natural logarithm of the Bayes factor for a higher ability on the suspect set.',
  ],
};

const ScoreDifferenceType = builder.objectRef<Record<string, Cell>>('ScoreDifference').implement({
  description: "Sinharay and Johnson's (2020) statistics for one sitting.",
  fields: (t) => ({
    ...Object.fromEntries(
      Object.entries(STATISTICS).map(([name, [column, description]]) => [
        name,
        t.float({ description, resolve: (values) => Number(values[column]) }),
      ]),
    ),
    evidence: t.string({
      description: "The Bayes factor's band: none, weak, positive, strong or very strong.",
      resolve: (values) => String(values.evidence),
    }),
  }),
});

builder.objectField(ResultType, 'scoreDifference', (t) =>
  t.field({
    type: ScoreDifferenceType,
    nullable: true,
    description:
      'The statistics of score differencing. Null for other analyses, and where there was too little data.',
    resolve: async (result, _, context) => {
      const values = await valuesOf(result, context);
      return typeof values.log_bf === 'number' ? values : null;
    },
  }),
);
