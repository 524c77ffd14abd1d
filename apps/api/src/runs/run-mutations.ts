import { cancelRun, startRun, type RunRow } from '@earnest/domain/runs';
import { DatasetType } from '../datasets/dataset';
import { builder } from '../graphql/builder';
import { IDEMPOTENCY_KEY } from '../graphql/inputs';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { AnalysisKind } from './analysis-method';
import { RunType } from './run';

const RunStartInput = builder.inputType('RunStartInput', {
  description: 'What to compute.',
  fields: (t) => ({
    kind: t.field({ type: AnalysisKind, required: true, description: 'Which analysis.' }),
    datasetId: t.globalID({
      for: DatasetType,
      description: 'The dataset to read. It may still be importing.',
    }),
    settings: t.field({ type: 'JSON', description: 'Its settings. See `analysisMethods`.' }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

export const RunPayload = payloadType<{ run: RunRow }>('Run', (t) => ({
  run: t.expose('run', { type: RunType, nullable: true, description: 'The run.' }),
}));

builder.mutationFields((t) => ({
  runStart: t.field({
    type: RunPayload,
    description: 'Queues a run. Poll it to see it finish.',
    args: {
      input: t.arg({ type: RunStartInput, required: true, description: 'What to compute.' }),
    },
    resolve: (_, { input }, { caller }) =>
      withUserErrors(async () => ({
        run: await startRun(caller, { ...input, datasetId: input.datasetId?.id }),
      })),
  }),
  runCancel: t.field({
    type: RunPayload,
    description: 'Stops a run that has not finished. It leaves no result and no flag.',
    args: { id: t.arg.globalID({ for: RunType, required: true, description: 'The run.' }) },
    resolve: (_, { id }, { caller }) =>
      withUserErrors(async () => ({ run: await cancelRun(caller, id.id) })),
  }),
}));
