import { formulaText, termMeaning, termName, type Term } from '@earnest/core/gaming';
import {
  detectorsById,
  detectorsOfRuns,
  formulaOf,
  listDetectors,
  transferRunIds,
} from '@earnest/domain/detectors';
import { detectorJson } from '@earnest/formats/tutor';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { addLookup, nodeType } from '../graphql/nodes';
import { RunType } from '../runs/run';

export const DetectorType = nodeType(
  'Detector',
  'One version of a trained gaming detector. It never changes.',
  detectorsById,
);
const DetectorConnection = connectionOf(DetectorType);

const DetectorMethod = builder.enumType('DetectorMethod', {
  description: 'The form of a trained detector.',
  values: {
    LOGISTIC: { value: 'logistic', description: 'Each action has a probability of being gaming.' },
    LRM: {
      value: 'lrm',
      description: "Baker's latent response model: each action is gaming or not.",
    },
  } as const,
});

const TermType = builder.objectRef<Term & { meaning: string | null }>('DetectorTerm').implement({
  description: "One term of a detector's weighted sum.",
  fields: (t) => ({
    name: t.string({ description: 'A feature, or the product of two.', resolve: termName }),
    weight: t.exposeFloat('weight', { description: 'A positive weight points to gaming.' }),
    meaning: t.exposeString('meaning', {
      nullable: true,
      description: "What the features mean. Null for a researcher's own.",
    }),
  }),
});

builder.objectFields(DetectorType, (t) => ({
  name: t.exposeString('name', {
    description: 'Its name. A trained one takes the name of its dataset.',
  }),
  version: t.exposeInt('version', { description: 'Counts the detectors of this name.' }),
  createdAt: t.expose('createdAt', {
    type: 'DateTime',
    description: 'When it was trained or imported.',
  }),
  method: t.field({
    type: DetectorMethod,
    description: 'Its form.',
    resolve: (row) => formulaOf(row).method,
  }),
  formula: t.string({
    description: 'The whole formula, for reading.',
    resolve: (row) => formulaText(formulaOf(row)),
  }),
  terms: t.field({
    type: [TermType],
    description: 'The terms of the formula.',
    resolve: (row) => {
      const { terms, reads } = formulaOf(row);
      return terms.map((term) => ({
        ...term,
        meaning: reads === 'tutor-log' ? termMeaning(term.features) : null,
      }));
    },
  }),
  flagRate: t.float({
    description: 'The gaming rate from which it flags.',
    resolve: (row) => formulaOf(row).flagRate,
  }),
  scoresLogs: t.boolean({
    description:
      "False if it was trained on a researcher's own features, which a log does not have.",
    resolve: (row) => formulaOf(row).reads === 'tutor-log',
  }),
  trainedOnLessons: t.stringList({
    description: 'The lessons that it was trained on.',
    resolve: (row) => formulaOf(row).trainedOn.lessons,
  }),
  trainingSize: t.int({
    description: 'How many observed student-lessons it was trained on.',
    resolve: (row) => formulaOf(row).trainedOn.studentLessons,
  }),
  definition: t.field({
    type: 'JSON',
    description: 'Give this as the `detector` setting of a GAMING run.',
    resolve: formulaOf,
  }),
  file: t.string({
    description:
      'Its export: the text that `detectorImport` and `earnest gaming detect --detector` take.',
    resolve: (row) => detectorJson(formulaOf(row)),
  }),
  run: t.field({
    type: RunType,
    nullable: true,
    description: 'The run that trained it. Null if it was imported.',
    resolve: ({ runId }) => runId,
  }),
  transferRun: t.loadable({
    type: RunType,
    nullable: true,
    description: 'The newest transfer study with the same data and settings as its training.',
    resolve: ({ runId }) => runId,
    load: (ids: number[], { caller }) => transferRunIds(caller, ids),
  }),
}));

builder.objectField(RunType, 'detector', (t) =>
  t.loadable({
    type: DetectorType,
    nullable: true,
    description: 'The detector that it trained, if it did.',
    resolve: ({ id }) => id,
    load: (ids: number[], { caller }) => detectorsOfRuns(caller, ids),
  }),
);

addLookup('detector', DetectorType);

builder.queryField('detectors', (t) =>
  t.field({
    type: DetectorConnection,
    description: 'Trained gaming detectors, newest first. A GAMING_TRAINING run adds one.',
    args: pageArguments(t.arg),
    resolve: (_, page, { caller }) => listDetectors(caller, page),
  }),
);
