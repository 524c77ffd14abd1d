import { parseSettings } from '@earnest/core/analysis';
import { analysisOf } from '@earnest/core/catalogue';
import { ENGINE_VERSION } from '@earnest/core/common';
import type { Dataset, Prisma, Run, Transaction } from '@earnest/db';
import {
  authorize,
  may,
  once,
  RequestError,
  required,
  visibleDatasets,
  visibleRuns,
  type Caller,
  type Repeatable,
} from '../access';
import { recordAudit } from '../audit';
import { assertAttributesAllowed, attributesInSettings, researchPolicy } from '../research';
import { enqueueRun, mustWait } from './queue-run';

export interface RunRequest {
  kind: string;
  datasetId?: number | null;
  settings?: unknown;
}

/** What a research run freezes besides its settings. */
export type ResearchPlan = Partial<
  Pick<
    Run,
    | 'analysisId'
    | 'analysisVersion'
    | 'batchId'
    | 'cohortId'
    | 'memberIds'
    | 'earlierDatasetIds'
    | 'parametersRunId'
  >
>;

export async function startRun(caller: Caller, request: RunRequest & Repeatable): Promise<Run> {
  const [run] = await startRunsOnce(caller, request, async (transaction) => [
    await createRun(caller, transaction, request),
  ]);
  return run;
}

/** Starts runs in one transaction, unless the request's idempotency key has already done so. */
export function startRunsOnce(
  caller: Caller,
  request: Repeatable,
  start: (transaction: Transaction) => Promise<Run[]>,
): Promise<Run[]> {
  authorize(caller, 'runs:start');
  return caller.db.prisma.$transaction(async (transaction) => {
    const { ids } = await once(caller, transaction, request, async () => ({
      ids: (await start(transaction)).map(({ id }) => id),
    }));
    const runs = await transaction.run.findMany({
      where: { AND: [visibleRuns(caller), { id: { in: ids } }] },
      orderBy: { id: 'asc' },
    });
    required(runs.at(0), 'run');
    return runs;
  });
}

/** Creates a run and its job together. If it must wait for its dataset or parameters, they queue the job. */
export async function createRun(
  caller: Caller,
  transaction: Transaction,
  request: RunRequest,
  plan?: ResearchPlan,
): Promise<Run> {
  authorize(caller, 'runs:start');
  const definition = analysisOf(request.kind);
  const settings = await checkedSettings(caller, transaction, request);
  const dataset =
    request.datasetId == null ? null : await lockDataset(caller, transaction, request.datasetId);
  if ((dataset?.kind ?? null) !== definition.reads && (dataset || !definition.datasetOptional)) {
    const needs = definition.reads ? `a dataset of kind ${definition.reads}` : 'no dataset';
    throw new RequestError('INVALID', `An analysis of kind ${definition.kind} takes ${needs}.`, [
      'kind',
    ]);
  }
  const run = await transaction.run.create({
    data: {
      sample: caller.sample,
      kind: definition.kind,
      settings,
      engineVersion: ENGINE_VERSION,
      datasetId: dataset?.id,
      research: plan !== undefined || !may(caller, 'flags:read'),
      createdBy: caller.name,
      ...plan,
    },
  });
  const queued = { ...run, dataset };
  if (!(await mustWait(transaction, queued))) await enqueueRun(caller.db, transaction, queued);
  await recordAudit(caller, { action: 'run.started', detail: { runId: run.id } }, transaction);
  return run;
}

/** Settings with their defaults filled in, naming only attributes that the caller may use. */
export async function checkedSettings(
  caller: Caller,
  transaction: Transaction,
  { kind, settings }: RunRequest,
): Promise<Prisma.InputJsonObject> {
  const parsed = parseSettings(analysisOf(kind).settings, settings);
  const policy = await researchPolicy(caller, transaction);
  assertAttributesAllowed(caller, policy, attributesInSettings(parsed), 'settings');
  return parsed as Prisma.InputJsonObject;
}

/** The lock keeps an import from finishing between reading its status and creating the run. */
async function lockDataset(caller: Caller, transaction: Transaction, id: number): Promise<Dataset> {
  await transaction.$executeRaw`SELECT FROM "Dataset" WHERE id = ${id} FOR SHARE`;
  const dataset = required(
    await transaction.dataset.findFirst({ where: { ...visibleDatasets(caller), id } }),
    'dataset',
    ['datasetId'],
  );
  if (dataset.confirmed && dataset.status !== 'FAILED') return dataset;
  const message =
    dataset.status === 'FAILED'
      ? 'This dataset could not be imported, so it cannot be analysed.'
      : 'This dataset has not been confirmed yet. Confirm its import first.';
  throw new RequestError('INVALID', message, ['datasetId']);
}
