import { randomUUID } from 'node:crypto';
import { analysisOf } from '@earnest/core/catalogue';
import type { Dataset, Run, Transaction } from '@earnest/db';
import {
  authorize,
  RequestError,
  required,
  visibleRuns,
  SMALLEST_GROUP,
  type Caller,
  type Repeatable,
} from '../access';
import {
  createRun,
  earlierDatasetIds,
  startRunsOnce,
  type ResearchPlan,
  type RunRequest,
} from '../runs';
import { freezeCohorts } from './freeze-cohorts';
import { lockAnalysis } from './stored-analyses';

export type ItemParameters = 'COMMON' | 'PER_COHORT';

export interface AnalysisRunRequest extends Repeatable {
  analysisId: number;
  version?: number;
  datasetId?: number;
  cohortIds?: number[];
  itemParameters?: ItemParameters;
}

export const MOST_COHORTS = 50;

/** Starts one run for each cohort, or one on the whole dataset. Either all start or none does. */
export function runStoredAnalysis(caller: Caller, request: AnalysisRunRequest): Promise<Run[]> {
  const { analysisId, datasetId, itemParameters = 'COMMON' } = request;
  const cohortIds = [...new Set(request.cohortIds)];
  if (cohortIds.length > MOST_COHORTS)
    throw new RequestError('INVALID', `Run up to ${MOST_COHORTS} cohorts at once.`, ['cohortIds']);
  return startRunsOnce(caller, request, async (transaction) => {
    const { kind, versions } = await lockAnalysis(caller, transaction, analysisId, 'analysisId');
    const { version, settings } = required(
      versions.find((one) => one.version === (request.version ?? one.version)),
      'version',
      ['version'],
    );
    const job = { kind, settings, datasetId };
    const plan: ResearchPlan = { analysisId, analysisVersion: version, batchId: randomUUID() };
    if (cohortIds.length === 0) return [await createRun(caller, transaction, job, plan)];

    const dataset = await lockReadyDataset(caller, transaction, datasetId);
    plan.earlierDatasetIds = await earlierDatasetIds({ prisma: transaction }, dataset);
    const frozen = await freezeCohorts(
      caller,
      transaction,
      cohortIds,
      dataset,
      plan.earlierDatasetIds,
    );
    const fitting = itemParameters === 'COMMON' ? parameterFitting(job) : null;
    const runs = fitting ? [await createRun(caller, transaction, fitting, plan)] : [];
    plan.parametersRunId = runs[0]?.id;
    for (const { cohort, memberIds } of frozen)
      runs.push(
        await createRun(caller, transaction, job, { ...plan, cohortId: cohort.id, memberIds }),
      );
    return runs;
  });
}

/** Whether cohorts' runs of this kind can share one set of item parameters. */
export function canShareParameters(kind: string): boolean {
  return analysisOf(kind).reads === 'EXAM' && kind !== 'CALIBRATION';
}

/**
 * The run on the whole dataset that fits the common parameters. An analysis that flags does this
 * itself, since it knows which answers to trust: for erasures, the first ones.
 */
function parameterFitting(job: RunRequest): RunRequest | null {
  if (!canShareParameters(job.kind)) return null;
  if (analysisOf(job.kind).raises) return job;
  const { model } = job.settings as { model: string };
  return { ...job, kind: 'CALIBRATION', settings: { model } };
}

/** A new run on the same data, students, settings and item parameters, whatever has changed since. */
export function repeatRun(caller: Caller, id: number): Promise<Run> {
  authorize(caller, 'research:define');
  return caller.db.prisma.$transaction(async (transaction) => {
    const where = { ...visibleRuns(caller), id, status: 'SUCCEEDED' as const };
    const run = required(
      await transaction.run.findFirst({ where, omit: { tables: true, model: true } }),
      'finished run',
      ['id'],
    );
    const { analysisId, analysisVersion, cohortId, memberIds, parametersRunId } = run;
    const earlier = { id: { in: run.earlierDatasetIds } };
    if ((await transaction.dataset.count({ where: earlier })) < run.earlierDatasetIds.length)
      throw new RequestError('CONFLICT', 'A dataset that this run read has been deleted.', ['id']);
    if (cohortId !== null && memberIds.length < SMALLEST_GROUP)
      throw new RequestError('CONFLICT', "Too many of this run's students have been erased.", [
        'id',
      ]);
    return createRun(caller, transaction, run, {
      analysisId,
      analysisVersion,
      batchId: randomUUID(),
      cohortId,
      memberIds,
      earlierDatasetIds: run.earlierDatasetIds,
      parametersRunId,
    });
  });
}

/** Actions on one dataset take turns, so that each sees the cohorts of those before it. */
async function lockReadyDataset(
  caller: Caller,
  transaction: Transaction,
  id = 0,
): Promise<Dataset> {
  await transaction.$executeRaw`SELECT FROM "Dataset" WHERE id = ${id} FOR NO KEY UPDATE`;
  const where = { sample: caller.sample, id, status: 'READY' as const };
  const dataset = await transaction.dataset.findFirst({ where });
  if (dataset) return dataset;
  const message = 'To run on cohorts, choose a dataset whose import has finished.';
  throw new RequestError('INVALID', message, ['datasetId']);
}
