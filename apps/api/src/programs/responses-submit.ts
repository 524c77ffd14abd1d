import { submitResponses } from '@earnest/domain/programs';
import { AnalysisInput, ImportPayload } from '../datasets/dataset-import';
import { builder } from '../graphql/builder';
import { IDEMPOTENCY_KEY } from '../graphql/inputs';
import { withUserErrors } from '../graphql/payloads';
import { answerFields } from './answer-inputs';

const SittingInput = builder.inputType('SittingInput', {
  description: 'One student taking the test once.',
  fields: (t) => ({
    studentId: t.string({ required: true, description: 'Your own id for the student.' }),
    name: t.string({ description: "The student's name." }),
    school: t.string({ description: 'Their school or test centre.' }),
    class: t.string({ description: 'Their class or room.' }),
    ...answerFields(t),
  }),
});

const ItemInput = builder.inputType('ItemInput', {
  description: 'One row of an items file.',
  fields: (t) => ({
    itemId: t.string({ required: true, description: "The item's id." }),
    compromised: t.boolean({
      required: true,
      defaultValue: false,
      description: 'Whether it may have leaked.',
    }),
    key: t.string({ description: 'The right option, or several as `A|C`.' }),
    parameters: t.field({
      type: 'JSON',
      description:
        'Known parameters by their column names, such as `{"model": "2pl", "a": 1.2, "b": -0.3}`. Without them the item is calibrated.',
    }),
  }),
});

const SubmitInput = builder.inputType('ResponsesSubmitInput', {
  description: "One test's responses, and what to do with them.",
  fields: (t) => ({
    name: t.string({ required: true, description: 'The name of the test.' }),
    sittings: t.field({
      type: [SittingInput],
      required: true,
      description: 'One for each student.',
    }),
    items: t.field({ type: [ItemInput], description: 'What is known of the items.' }),
    idSource: t.string({ description: 'Whose student ids these are. The default is `default`.' }),
    takenOn: t.field({ type: 'Date', description: 'The day of the sitting; today by default.' }),
    settings: t.field({
      type: 'JSON',
      description: 'How to read the answers. See `datasetFormats`.',
    }),
    analysis: t.field({ type: AnalysisInput, description: 'An analysis to run on it.' }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

builder.mutationField('responsesSubmit', (t) =>
  t.field({
    type: ImportPayload,
    description:
      'Queues the import of an exam given in the request itself. It is read as files are, and a fault comes back at once with its field.',
    args: { input: t.arg({ type: SubmitInput, required: true, description: 'What to import.' }) },
    resolve: (_, { input }, context) =>
      withUserErrors(() => submitResponses(context.turnToRealRecords(), input)),
  }),
);
