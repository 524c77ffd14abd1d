import type { Notice } from '@earnest/core/common';
import { Prisma, type Database, type Dataset, type Transaction } from '@earnest/db';
import type { ReadRequest } from '../computation';
import { SupersededError, type JobContext, type Watch } from '../jobs';
import type { InStep } from '../roster';
import { deleteUploads, filesOf } from './dataset-files';
import type { ImportPreview } from './preview';

export interface ClaimedImport extends JobContext {
  dataset: Dataset;
  request: ReadRequest;
  reading: Watch;
  inStep: InStep;
}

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

/** Leaves an import waiting for someone to confirm it. */
export function hold(
  db: Database,
  dataset: Dataset,
  preview: ImportPreview,
  notices: Notice[],
): Promise<void> {
  return assertOwned(db.prisma, dataset, {
    status: 'PREVIEWED',
    confirmed: false,
    progress: 1,
    preview,
    notices: notices as object[],
  });
}

export async function publish(
  transaction: Transaction,
  dataset: Dataset,
  notices: Notice[],
  fields: Changes,
): Promise<void> {
  await assertOwned(transaction, dataset, {
    ...fields,
    status: 'READY',
    progress: 1,
    preview: Prisma.DbNull,
    notices: notices as object[],
  });
  await deleteUploads(transaction, filesOf(dataset));
}
