// Runs that take their item parameters from another run wait for it, and share its fate.
import type { Database, Run, Transaction } from '@earnest/db';
import { enqueueRun } from './start-run';

/** Call in the transaction that publishes a run. */
export async function releaseDependents(
  db: Database,
  transaction: Transaction,
  { id }: Pick<Run, 'id'>,
): Promise<void> {
  const waiting = await transaction.run.findMany({
    where: { parametersRunId: id, status: 'QUEUED' },
    select: { id: true, dataset: true },
  });
  for (const run of waiting) await enqueueRun(db, transaction, run.id, run.dataset);
}

/** Call in the transaction that fails or cancels a run. */
export async function endDependents(
  transaction: Transaction,
  { id, status, error }: Run,
): Promise<void> {
  await transaction.run.updateMany({
    where: { parametersRunId: id, status: 'QUEUED' },
    data: {
      status,
      error: error && `The run that was to fit the common item parameters failed. ${error}`,
      finishedAt: new Date(),
    },
  });
}
