import { MOST_COHORTS, repeatRun, runStoredAnalysis } from '@earnest/domain/analyses';
import type { RunRow } from '@earnest/domain/runs';
import { DatasetType } from '../datasets/dataset';
import { builder } from '../graphql/builder';
import { given, IDEMPOTENCY_KEY } from '../graphql/inputs';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { RunType } from '../runs/run';
import { RunPayload } from '../runs/run-mutations';
import { AnalysisType } from './analysis';
import { CohortType } from './cohort';

builder.objectFields(RunType, (t) => ({
  analysis: t.field({
    type: AnalysisType,
    nullable: true,
    description: 'The stored analysis that it belongs to.',
    resolve: ({ analysisId }) => analysisId,
  }),
  analysisVersion: t.exposeInt('analysisVersion', {
    nullable: true,
    description: "Which version of that analysis's settings it used.",
  }),
  cohort: t.field({
    type: CohortType,
    nullable: true,
    description: 'Its cohort, whose members were frozen when it started. Null for a whole dataset.',
    resolve: ({ cohortId }) => cohortId,
  }),
  batchId: t.exposeString('batchId', {
    nullable: true,
    description: 'Shared by the runs that one action started.',
  }),
  parametersRun: t.field({
    type: RunType,
    nullable: true,
    description: 'The run that fitted its item parameters, if it did not fit its own.',
    resolve: ({ parametersRunId }) => parametersRunId,
  }),
}));

const ItemParametersEnum = builder.enumType('ItemParameters', {
  description: 'Where the item parameters come from, for items whose file gave none.',
  values: {
    COMMON: { description: 'Fitted once, to the whole dataset, so that cohorts share a scale.' },
    PER_COHORT: { description: 'Fitted to each cohort, which then has a scale of its own.' },
  },
});

const AnalysisRunInput = builder.inputType('AnalysisRunInput', {
  description: 'What to run a stored analysis on.',
  fields: (t) => ({
    analysisId: t.globalID({ for: AnalysisType, required: true, description: 'The analysis.' }),
    version: t.int({ description: 'Which version of its settings. The default is the newest.' }),
    datasetId: t.globalID({ for: DatasetType, description: 'The dataset to read.' }),
    cohortIds: t.globalIDList({
      for: CohortType,
      description: `Up to ${MOST_COHORTS} cohorts, each with 10 or more students in the dataset. With none, it runs on the whole dataset.`,
    }),
    itemParameters: t.field({ type: ItemParametersEnum, description: 'The default is `COMMON`.' }),
    idempotencyKey: t.string(IDEMPOTENCY_KEY),
  }),
});

const AnalysisRunPayload = payloadType<{ runs: RunRow[] }>('AnalysisRun', (t) => ({
  runs: t.expose('runs', {
    type: [RunType],
    nullable: true,
    description: 'The run that fits common parameters, if there is one, then one for each cohort.',
  }),
}));

builder.mutationFields((t) => ({
  analysisRun: t.field({
    type: AnalysisRunPayload,
    description: 'Runs a stored analysis over cohorts, as parallel jobs that raise no flags.',
    args: {
      input: t.arg({ type: AnalysisRunInput, required: true, description: 'What to run.' }),
    },
    resolve: (_, { input: { analysisId, cohortIds, ...rest } }, { caller }) =>
      withUserErrors(async () => ({
        runs: await runStoredAnalysis(caller, {
          ...given(rest),
          analysisId: analysisId.id,
          cohortIds: cohortIds?.map(({ id }) => id),
        }),
      })),
  }),
  runRepeat: t.field({
    type: RunPayload,
    description: "Runs again on a finished run's frozen inputs. The new run raises no flags.",
    args: { id: t.arg.globalID({ for: RunType, required: true, description: 'The run.' }) },
    resolve: (_, { id }, { caller }) =>
      withUserErrors(async () => ({ run: await repeatRun(caller, id.id) })),
  }),
}));
