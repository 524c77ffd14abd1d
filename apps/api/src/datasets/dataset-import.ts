import { importDataset, type Imported } from '@earnest/domain/datasets';
import { builder } from '../graphql/builder';
import { IDEMPOTENCY_KEY } from '../graphql/inputs';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { AnalysisKind } from '../runs/analysis-method';
import { RunType } from '../runs/run';
import { DatasetKindEnum, DatasetType } from './dataset';

const FileInput = builder.inputType('DatasetFileInput', {
  description: 'A file that was sent with `PUT /uploads/NAME`.',
  fields: (t) => ({
    role: t.string({
      required: true,
      description: 'What it holds, such as `responses` or `items`. See `datasetFormats`.',
    }),
    uploadId: t.string({ required: true, description: 'The id that the upload returned.' }),
  }),
});

export const AnalysisInput = builder.inputType('DatasetAnalysisInput', {
  description: 'An analysis to run as soon as an import is done.',
  fields: (t) => ({
    kind: t.field({ type: AnalysisKind, required: true, description: 'Which analysis.' }),
    settings: t.field({ type: 'JSON', description: 'Its settings. See `analysisMethods`.' }),
  }),
});

const ImportInput = builder.inputType('DatasetImportInput', {
  description: 'Uploaded files, and what to do with them.',
  fields: (t) => ({
    kind: t.field({ type: DatasetKindEnum, required: true, description: 'What the files hold.' }),
    name: t.string({
      required: true,
      description: 'For an exam, the name of the test; otherwise any name.',
    }),
    files: t.field({ type: [FileInput], required: true, description: 'The files.' }),
    idSource: t.string({
      description:
        'Whose student ids these are, if you hold more than one set. The default is `default`.',
    }),
    takenOn: t.field({
      type: 'Date',
      description:
        'The day of the sitting; today by default. A corrected file with the same test and day updates the same flags.',
    }),
    settings: t.field({
      type: 'JSON',
      description: 'How to read the files. See `datasetFormats`.',
    }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
    preview: t.boolean({
      description:
        'Read the files but store nothing, until `datasetConfirm`. See `Dataset.preview`.',
    }),
    analysis: t.field({ type: AnalysisInput, description: 'An analysis to run on it.' }),
  }),
});

export const ImportPayload = payloadType<Imported>('DatasetImport', (t) => ({
  dataset: t.expose('dataset', {
    type: DatasetType,
    nullable: true,
    description: 'The dataset, which may still be importing.',
  }),
  run: t.expose('run', {
    type: RunType,
    nullable: true,
    description: 'The run, if an analysis was asked for.',
  }),
}));

builder.mutationField('datasetImport', (t) =>
  t.field({
    type: ImportPayload,
    description:
      'Queues the import of uploaded files. Poll the dataset or its run to see it finish.',
    args: { input: t.arg({ type: ImportInput, required: true, description: 'What to import.' }) },
    // Whichever records the caller is looking at, their own files are real.
    resolve: (_, { input }, context) =>
      withUserErrors(() => importDataset(context.turnToRealRecords(), input)),
  }),
);
