import type { Database, Dataset, Prisma, Transaction } from '@earnest/db';
import { SupersededError } from '../jobs';

export const PENDING: Prisma.DatasetWhereInput = { status: { in: ['QUEUED', 'IMPORTING'] } };

type Changes = Prisma.DatasetUncheckedUpdateManyInput;

/** Makes this delivery of the job the only one that may write. Undefined if there is nothing left to do. */
export async function claimImport({ prisma }: Database, id: number): Promise<Dataset | undefined> {
  const [dataset] = await prisma.dataset.updateManyAndReturn({
    where: { id, ...PENDING },
    data: { status: 'IMPORTING', attempt: { increment: 1 }, progress: 0 },
  });
  return dataset;
}

export async function updateIfOwned(
  transaction: Transaction,
  { id, attempt }: Dataset,
  changes: Changes,
): Promise<boolean> {
  const { count } = await transaction.dataset.updateMany({
    where: { id, attempt, status: 'IMPORTING' },
    data: { attempt, ...changes },
  });
  return count > 0;
}

/** Also locks the dataset, so that no later delivery can take over until the transaction ends. */
export async function assertOwned(
  transaction: Transaction,
  dataset: Dataset,
  changes: Changes,
): Promise<void> {
  if (!(await updateIfOwned(transaction, dataset, changes))) throw new SupersededError();
}
