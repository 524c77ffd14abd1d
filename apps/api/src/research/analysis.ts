import { analysisOf } from '@earnest/core/catalogue';
import type { AnalysisVersion } from '@earnest/db';
import { analysesById, canShareParameters, listAnalyses } from '@earnest/domain/analyses';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { addLookup, nodeType } from '../graphql/nodes';
import { AnalysisKind, AnalysisMethodType } from '../runs/analysis-method';

export const AnalysisType = nodeType(
  'Analysis',
  'A stored, named definition that can be run over cohorts. Find its runs with `runs(filter:)`.',
  analysesById,
);
const AnalysisConnection = connectionOf(AnalysisType);

const VersionType = builder.objectRef<AnalysisVersion>('AnalysisVersion').implement({
  description: "An analysis's settings at one time. A version never changes.",
  fields: (t) => ({
    version: t.exposeInt('version', { description: 'Its number, from 1.' }),
    settings: t.expose('settings', {
      type: 'JSON',
      description: 'Every setting, with defaults filled in.',
    }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was saved.' }),
  }),
});

builder.objectFields(AnalysisType, (t) => ({
  name: t.exposeString('name', { description: 'Its name.' }),
  description: t.exposeString('description', { description: 'What it is for.' }),
  kind: t.expose('kind', { type: AnalysisKind, description: 'What it computes.' }),
  method: t.field({
    type: AnalysisMethodType,
    description: 'That kind of analysis, described.',
    resolve: ({ kind }) => analysisOf(kind),
  }),
  canShareParameters: t.boolean({
    description: 'Whether the choice of `itemParameters` applies to it.',
    resolve: ({ kind }) => canShareParameters(kind),
  }),
  versions: t.expose('versions', {
    type: [VersionType],
    description: 'Its settings, the newest first.',
  }),
  createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was first saved.' }),
}));

addLookup('analysis', AnalysisType);

builder.queryField('analyses', (t) =>
  t.field({
    type: AnalysisConnection,
    description: 'Stored analyses by name.',
    args: pageArguments(t.arg),
    resolve: (_, page, { caller }) => listAnalyses(caller, page),
  }),
);
