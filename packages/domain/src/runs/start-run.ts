import { parseSettings } from '@earnest/core/analysis';
import { analysisOf } from '@earnest/core/catalogue';
import { ENGINE_VERSION } from '@earnest/core/common';
import type { Database, Dataset, Prisma, Run, Transaction } from '@earnest/db';
import { authorize, may, RequestError, required, visibleDatasets, type Caller } from '../access';
import { recordAudit } from '../audit';
import { enqueue } from '../jobs';

export interface RunRequest {
  kind: string;
  datasetId?: number | null;
  settings?: unknown;
}

const LARGEST_SMALL_RUN_RECORDS = 20_000;

export function startRun(caller: Caller, request: RunRequest): Promise<Run> {
  return caller.db.prisma.$transaction((transaction) => createRun(caller, transaction, request));
}

/** Creates a run and its job together. If its dataset is still being imported, the import queues the job. */
export async function createRun(
  caller: Caller,
  transaction: Transaction,
  request: RunRequest,
): Promise<Run> {
  authorize(caller, 'runs:start');
  const definition = analysisOf(request.kind);
  const settings = parseSettings(definition.settings, request.settings) as Prisma.InputJsonObject;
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
      research: !may(caller, 'flags:read'),
      createdBy: caller.name,
    },
  });
  if (!dataset || dataset.status === 'READY')
    await enqueueRun(caller.db, transaction, run.id, dataset);
  await recordAudit(caller, { action: 'run.started', detail: { runId: run.id } }, transaction);
  return run;
}

export function enqueueRun(
  db: Database,
  transaction: Transaction,
  runId: number,
  dataset: Dataset | null,
): Promise<void> {
  const large = dataset !== null && dataset.recordCount > LARGEST_SMALL_RUN_RECORDS;
  return enqueue(db, transaction, large ? 'large' : 'small', { task: 'run', runId });
}

/** The lock keeps an import from finishing between reading its status and creating the run. */
async function lockDataset(caller: Caller, transaction: Transaction, id: number): Promise<Dataset> {
  await transaction.$executeRaw`SELECT FROM "Dataset" WHERE id = ${id} FOR SHARE`;
  const dataset = required(
    await transaction.dataset.findFirst({ where: { ...visibleDatasets(caller), id } }),
    'dataset',
    ['datasetId'],
  );
  if (dataset.status !== 'FAILED') return dataset;
  throw new RequestError(
    'INVALID',
    'This dataset could not be imported, so it cannot be analysed.',
    ['datasetId'],
  );
}
