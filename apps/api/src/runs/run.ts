import { analysisOf } from '@earnest/core/catalogue';
import { authorize, type Caller } from '@earnest/domain/access';
import {
  disclosedError,
  disclosedFlaggedCount,
  disclosedNotices,
  disclosedSummary,
} from '@earnest/domain/research';
import { listRuns, runsById, type RunRow } from '@earnest/domain/runs';
import { DatasetType } from '../datasets/dataset';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { given } from '../graphql/inputs';
import { addLookup, nodeType } from '../graphql/nodes';
import { NoticeType } from '../graphql/notice';
import { AnalysisType } from '../research/analysis';
import { CohortType } from '../research/cohort';
import { AnalysisKind, AnalysisMethodType } from './analysis-method';

export const RunType = nodeType(
  'Run',
  'One execution of an analysis, with its inputs and settings frozen.',
  runsById,
);
const RunConnection = connectionOf(RunType);

const RunStatus = builder.enumType('RunStatus', {
  description: 'How far a run has come.',
  values: {
    QUEUED: { description: 'Waiting for its dataset, its item parameters or a worker.' },
    RUNNING: { description: 'Being computed. No result is visible yet.' },
    SUCCEEDED: { description: 'Done, with every result and flag visible.' },
    FAILED: { description: 'Stopped; see `error`.' },
    CANCELLED: { description: 'Stopped on request.' },
  },
});

/** Figures over the whole cohort span schools that a reviewer is not assigned to. */
function wholeCohort(run: RunRow, caller: Caller): RunRow {
  authorize(caller, 'runs:read');
  return run;
}

builder.objectFields(RunType, (t) => ({
  kind: t.expose('kind', { type: AnalysisKind, description: 'What it computes.' }),
  method: t.field({
    type: AnalysisMethodType,
    description: 'That analysis, described.',
    resolve: ({ kind }) => analysisOf(kind),
  }),
  settings: t.expose('settings', {
    type: 'JSON',
    description: 'Every setting, with defaults filled in.',
  }),
  engineVersion: t.exposeString('engineVersion', {
    description: 'The version of Earnest that computed it.',
  }),
  dataset: t.field({
    type: DatasetType,
    nullable: true,
    description: 'What it reads.',
    resolve: ({ datasetId }) => datasetId,
  }),
  status: t.expose('status', { type: RunStatus, description: 'How far it has come.' }),
  progress: t.exposeFloat('progress', { description: 'The share done, from 0 to 1.' }),
  stage: t.exposeString('stage', { nullable: true, description: 'What it is doing now.' }),
  error: t.string({
    nullable: true,
    description: 'Why it failed. Only those who can import data get a message that quotes a file.',
    resolve: (run, _, { caller }) => disclosedError(caller, run),
  }),
  notices: t.field({
    type: [NoticeType],
    description: 'What to bear in mind about its results.',
    resolve: (run, _, { caller }) => disclosedNotices(caller, wholeCohort(run, caller)),
  }),
  summary: t.field({
    type: 'JSON',
    nullable: true,
    description: 'Its headline figures, which depend on its kind.',
    resolve: (run, _, { caller }) => disclosedSummary(caller, wholeCohort(run, caller)),
  }),
  resultCount: t.int({
    description: 'How many results it has.',
    resolve: (run, _, { caller }) => wholeCohort(run, caller).resultCount,
  }),
  flaggedCount: t.int({
    nullable: true,
    description:
      'How many of them are flagged. For a researcher, null if it has fewer than 10 students.',
    resolve: (run, _, { caller }) => disclosedFlaggedCount(caller, wholeCohort(run, caller)),
  }),
  research: t.exposeBoolean('research', { description: 'A research run raises no flags.' }),
  sample: t.exposeBoolean('sample', {
    description: 'Whether it belongs to the simulated district.',
  }),
  createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was started.' }),
  finishedAt: t.expose('finishedAt', {
    type: 'DateTime',
    nullable: true,
    description: 'When it ended.',
  }),
}));

const RunFilter = builder.inputType('RunFilter', {
  description: 'Runs must meet every condition given.',
  fields: (t) => ({
    kind: t.field({ type: AnalysisKind, description: 'Of this kind.' }),
    status: t.field({ type: RunStatus, description: 'With this status.' }),
    datasetId: t.globalID({ for: DatasetType, description: 'On this dataset.' }),
    analysisId: t.globalID({ for: AnalysisType, description: 'Of this stored analysis.' }),
    cohortId: t.globalID({ for: CohortType, description: 'On this cohort.' }),
    batchId: t.string({ description: 'Started together, with this `batchId`.' }),
  }),
});

addLookup('run', RunType);

builder.queryField('runs', (t) =>
  t.field({
    type: RunConnection,
    description: 'Runs, newest first.',
    args: {
      ...pageArguments(t.arg),
      filter: t.arg({ type: RunFilter, description: 'Which runs.' }),
    },
    resolve: (_, { filter, ...page }, { caller }) => listRuns(caller, given(filter), page),
  }),
);
