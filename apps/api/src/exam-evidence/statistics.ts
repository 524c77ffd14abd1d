import type { Cell } from '@earnest/core/common';
import { builder } from '../graphql/builder';
import { ResultType, valuesOf } from '../results/result';

type Statistic = [column: string, description: string, type?: 'Int' | 'String' | 'optional'];

/** Some of a result's values as a typed field. It is null unless the first of them has a value. */
function addStatistics(
  field: string,
  description: string,
  statistics: Record<string, Statistic>,
): void {
  const type = builder
    .objectRef<Record<string, Cell>>(field[0].toUpperCase() + field.slice(1))
    .implement({
      description,
      fields: (t) =>
        Object.fromEntries(
          Object.entries(statistics).map(([name, [column, description, kind]]) => [
            name,
            t.field({
              type: kind === 'Int' || kind === 'String' ? kind : 'Float',
              nullable: kind === 'optional',
              description,
              resolve: (values) => values[column] as never,
            }),
          ]),
        ),
    });
  const [[firstColumn]] = Object.values(statistics);
  builder.objectField(ResultType, field, (t) =>
    t.field({
      type,
      nullable: true,
      description: `${description} Null for other analyses, and where there was too little data.`,
      resolve: async (result, _, context) => {
        const values = await valuesOf(result, context);
        return typeof values[firstColumn] === 'number' ? values : null;
      },
    }),
  );
}

addStatistics('scoreDifference', "Sinharay and Johnson's (2020) statistics for one sitting.", {
  logBf: [
    'log_bf',
    'The natural logarithm of the Bayes factor for a higher ability on the suspect set.',
  ],
  theta1: ['theta_1', 'The ability shown on the secure set.'],
  theta2: ['theta_2', 'The ability shown on the suspect set.'],
  theta: ['theta', 'The ability shown on both together.'],
  slr: ['slr', 'The signed likelihood ratio: standard normal if the two abilities are equal.'],
  pValue: ['p_value', 'The one-sided p-value of `slr`.'],
  evidence: [
    'evidence',
    "The Bayes factor's band: none, weak, positive, strong or very strong.",
    'String',
  ],
});

addStatistics('speedDifference', 'What response times add to the evidence of preknowledge.', {
  timeZ: ['time_z', 'Positive if the suspect items went faster; standard normal if they did not.'],
  pCombined: ['p_combined', 'The p-value of the test of scores and times together.'],
  logBfJoint: ['log_bf_joint', 'The natural logarithm of the Bayes factor from scores and times.'],
  priority: [
    'priority',
    '`logBfJoint` plus a term for overall pace. It orders results and never flags.',
  ],
  rapidGuesses: [
    'rapid_guesses',
    'How many answers were left out of the flag rule as hurried guesses.',
    'Int',
  ],
});

addStatistics('answerChanges', "A student's changes from first to final answers.", {
  logBfTampering: [
    'log_bf_tampering',
    'The natural logarithm of the Bayes factor for tampering against ordinary changes. Flags rest on it.',
  ],
  changes: ['changes', 'How many answers were changed.', 'Int'],
  firstWrong: ['first_wrong', 'How many first answers fell short of full marks.', 'Int'],
  wrongToRight: ['wrong_to_right', 'How many of those were improved.', 'Int'],
  edi: ['edi', 'The erasure detection index. Null if no answer was left unchanged.', 'optional'],
  ediCorrected: ['edi_corrected', 'The same with a continuity correction.', 'optional'],
  pExact: [
    'p_exact',
    'The exact chance of scoring at least this well on the changed items.',
    'optional',
  ],
});

addStatistics('unusualGain', 'A gain between two sittings, weighed against ordinary growth.', {
  logBfBeyondGrowth: [
    'log_bf_beyond_growth',
    'The natural logarithm of the Bayes factor for a gain beyond the ordinary. Flags rest on it.',
  ],
});
