// A run gets its job once its dataset is imported and any run that fits its parameters has succeeded.
// Until then it waits for them, and shares their fate.
import type { Database, Dataset, DatasetKind, Run, Transaction } from '@earnest/db';
import { enqueue } from '../jobs';

type Queued = Pick<Run, 'id' | 'cohortId' | 'parametersRunId'> & { dataset: Dataset | null };
type Awaiting = { datasetId: number } | { parametersRunId: number };

/** What `enqueueRun` and `mustWait` need of a run. */
export const QUEUED_FIELDS = { id: true, cohortId: true, parametersRunId: true, dataset: true };

/** A record of a log holds hundreds of actions, and one of an exam a single row of scores. */
const MOST_SMALL_RECORDS: Partial<Record<DatasetKind, number>> = {
  EXAM: 20_000,
  TUTOR_LOG: 1000,
  FEATURE_TABLE: 1000,
};

export function enqueueRun(
  db: Database,
  transaction: Transaction,
  { id, cohortId, dataset }: Queued,
): Promise<void> {
  const small = !dataset || dataset.recordCount <= (MOST_SMALL_RECORDS[dataset.kind] ?? 0);
  // A batch can hold hundreds of cohorts, and an upload should not wait for them all.
  const priority = cohortId === null ? 0 : -1;
  return enqueue(db, transaction, small ? 'small' : 'large', { task: 'run', runId: id }, priority);
}

export async function mustWait(
  transaction: Transaction,
  { dataset, parametersRunId: id }: Queued,
): Promise<boolean> {
  if (dataset && dataset.status !== 'READY') return true;
  return id !== null && (await transaction.run.count({ where: { id, status: 'SUCCEEDED' } })) === 0;
}

/** Call in the transaction that publishes what they wait for. */
export async function releaseWaitingRuns(
  db: Database,
  transaction: Transaction,
  awaiting: Awaiting,
): Promise<void> {
  const waiting = await transaction.run.findMany({
    where: { ...awaiting, status: 'QUEUED' },
    select: QUEUED_FIELDS,
    orderBy: { id: 'asc' },
  });
  for (const run of waiting) await enqueueRun(db, transaction, run);
}

/** Call in the transaction that fails or cancels what they wait for. */
export async function endWaitingRuns(
  transaction: Transaction,
  awaiting: Awaiting,
  outcome: Pick<Run, 'status' | 'error'>,
): Promise<void> {
  await transaction.run.updateMany({
    where: { ...awaiting, status: 'QUEUED' },
    data: { ...outcome, finishedAt: new Date() },
  });
}
