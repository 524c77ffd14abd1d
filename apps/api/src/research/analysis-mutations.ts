import {
  createAnalysis,
  deleteAnalysis,
  updateAnalysis,
  type AnalysisRow,
} from '@earnest/domain/analyses';
import { builder } from '../graphql/builder';
import { given } from '../graphql/inputs';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { AnalysisKind } from '../runs/analysis-method';
import { AnalysisType } from './analysis';

const AnalysisCreateInput = builder.inputType('AnalysisCreateInput', {
  description: 'An analysis to store.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'Its name.' }),
    description: t.string({ description: 'What it is for.' }),
    kind: t.field({ type: AnalysisKind, required: true, description: 'What it computes.' }),
    settings: t.field({ type: 'JSON', description: 'Its settings. See `analysisMethods`.' }),
  }),
});

const AnalysisUpdateInput = builder.inputType('AnalysisUpdateInput', {
  description: 'What is left out stays as it is.',
  fields: (t) => ({
    name: t.string({ description: 'A new name.' }),
    description: t.string({ description: 'A new description.' }),
    settings: t.field({
      type: 'JSON',
      description: 'All its settings; those left out take their defaults.',
    }),
  }),
});

const AnalysisPayload = payloadType<{ analysis: AnalysisRow | null }>('Analysis', (t) => ({
  analysis: t.expose('analysis', {
    type: AnalysisType,
    nullable: true,
    description: 'The analysis. Null once it is deleted.',
  }),
}));

builder.mutationFields((t) => ({
  analysisCreate: t.field({
    type: AnalysisPayload,
    description: 'Stores an analysis, with its settings as version 1.',
    args: {
      input: t.arg({ type: AnalysisCreateInput, required: true, description: 'The analysis.' }),
    },
    resolve: (_, { input: { name, kind, ...rest } }, { caller }) =>
      withUserErrors(async () => ({
        analysis: await createAnalysis(caller, { ...given(rest), name, kind }),
      })),
  }),
  analysisUpdate: t.field({
    type: AnalysisPayload,
    description: 'Changes an analysis. Changed settings become a new version.',
    args: {
      id: t.arg.globalID({ for: AnalysisType, required: true, description: 'The analysis.' }),
      input: t.arg({ type: AnalysisUpdateInput, required: true, description: 'The changes.' }),
    },
    resolve: (_, { id, input }, { caller }) =>
      withUserErrors(async () => ({ analysis: await updateAnalysis(caller, id.id, given(input)) })),
  }),
  analysisDelete: t.field({
    type: AnalysisPayload,
    description: 'Deletes an analysis that has never been run.',
    args: {
      id: t.arg.globalID({ for: AnalysisType, required: true, description: 'The analysis.' }),
    },
    resolve: (_, { id }, { caller }) =>
      withUserErrors(async () => {
        await deleteAnalysis(caller, id.id);
        return { analysis: null };
      }),
  }),
}));
