import { confirmImport, discardImport } from '@earnest/domain/datasets';
import { DatasetType } from '../datasets/dataset';
import { AnalysisInput, ImportPayload } from '../datasets/dataset-import';
import { builder } from '../graphql/builder';
import { payloadType, withUserErrors } from '../graphql/payloads';

const DiscardPayload = payloadType<object>('DatasetDiscard', () => ({}));

builder.mutationFields((t) => ({
  datasetConfirm: t.field({
    type: ImportPayload,
    description:
      'Stores a dataset that was imported with `preview`. Poll it or its run to see it finish.',
    args: {
      id: t.arg.globalID({ for: DatasetType, required: true, description: 'The dataset.' }),
      analysis: t.arg({ type: AnalysisInput, description: 'An analysis to run on it.' }),
    },
    resolve: (_, { id, analysis }, context) =>
      withUserErrors(() => confirmImport(context.turnToRealRecords(), id.id, analysis)),
  }),
  datasetDiscard: t.field({
    type: DiscardPayload,
    description: 'Forgets a previewed import and its files. This happens by itself after a day.',
    args: { id: t.arg.globalID({ for: DatasetType, required: true, description: 'The dataset.' }) },
    resolve: (_, { id }, context) =>
      withUserErrors(async () => {
        await discardImport(context.turnToRealRecords(), id.id);
        return {};
      }),
  }),
}));
