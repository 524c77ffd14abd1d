import { progressBetween } from '@earnest/core/common';
import { batches, type Database, type Dataset, type Prisma, type Transaction } from '@earnest/db';
import type { ReadDataset } from '../dataset-kinds';
import { SupersededError, watchJob, type JobContext, type Watch } from '../jobs';
import { enqueueRun } from '../runs';
import { readUpload } from '../uploads';
import { filesOf } from './import-dataset';
import { storeRecords } from './store-records';

const PENDING: Prisma.DatasetWhereInput = { status: { in: ['QUEUED', 'IMPORTING'] } };
const READING_SHARE = 0.3;

/** Reads a dataset's files, and only if all of them are sound stores its records. Safe to repeat. */
export async function processImport(
  { db, compute, signal }: JobContext,
  id: number,
): Promise<void> {
  const [dataset] = await db.prisma.dataset.updateManyAndReturn({
    where: { id, ...PENDING },
    data: { status: 'IMPORTING', attempt: { increment: 1 }, progress: 0 },
  });
  if (!dataset) return;
  const save = (progress: number): Promise<boolean> =>
    updateIfOwned(db.prisma, dataset, { progress });
  await watchJob(signal, save, async (watch) => {
    const files = [];
    for (const file of filesOf(dataset))
      files.push({ ...file, chunks: await readUpload(db, file.uploadId) });
    const read = await compute(
      'readDataset',
      { kind: dataset.kind, files, settings: dataset.settings },
      { ...watch, progress: progressBetween(watch.progress, 0, READING_SHARE) },
    );
    await store(db, dataset, read, {
      ...watch,
      progress: progressBetween(watch.progress, READING_SHARE, 1),
    });
    await db.prisma.$transaction((transaction) => publish(db, transaction, dataset, read));
  });
}

/** Ends a pending import, and the runs that wait for it, with a reason. Nothing of its files is kept. */
export async function failImport({ prisma }: Database, id: number, error: string): Promise<void> {
  await prisma.$transaction(async (transaction) => {
    const [dataset] = await transaction.dataset.updateManyAndReturn({
      where: { id, ...PENDING },
      data: { status: 'FAILED', error },
    });
    if (!dataset) return;
    await transaction.studentRecord.deleteMany({ where: { datasetId: id } });
    await transaction.run.updateMany({
      where: { datasetId: id, status: 'QUEUED' },
      data: { status: 'FAILED', error, finishedAt: new Date() },
    });
    await deleteUploads(transaction, dataset);
  });
}

async function store(
  db: Database,
  dataset: Dataset,
  read: ReadDataset,
  { signal, progress }: Watch,
): Promise<void> {
  const count = read.studentIds.length;
  for (const [from, end] of batches(count, read.packed.offsets)) {
    signal.throwIfAborted();
    await db.prisma.$transaction(async (transaction) => {
      await assertOwned(transaction, dataset, {});
      // An earlier delivery of this job may have died part of the way through.
      if (from === 0)
        await transaction.studentRecord.deleteMany({ where: { datasetId: dataset.id } });
      await storeRecords(transaction, dataset, read, from, end);
    });
    progress(end / count, 'Storing');
  }
}

async function publish(
  db: Database,
  transaction: Transaction,
  dataset: Dataset,
  read: ReadDataset,
): Promise<void> {
  const { name, sample } = dataset;
  const test =
    dataset.kind === 'EXAM'
      ? await transaction.test.upsert({
          where: { name_sample: { name, sample } },
          create: { name, sample },
          update: { name },
        })
      : null;
  const recordCount = read.studentIds.length;
  await assertOwned(transaction, dataset, {
    status: 'READY',
    progress: 1,
    testId: test?.id,
    content: read.content,
    notices: read.notices as object[],
    recordCount,
  });
  await deleteUploads(transaction, dataset);
  for (const run of await transaction.run.findMany({
    where: { datasetId: dataset.id, status: 'QUEUED' },
  })) {
    await enqueueRun(db, transaction, run.id, { ...dataset, recordCount });
  }
}

type Changes = Prisma.DatasetUncheckedUpdateManyInput;

async function updateIfOwned(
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
async function assertOwned(
  transaction: Transaction,
  dataset: Dataset,
  changes: Changes,
): Promise<void> {
  if (!(await updateIfOwned(transaction, dataset, changes))) throw new SupersededError();
}

async function deleteUploads(transaction: Transaction, dataset: Dataset): Promise<void> {
  await transaction.upload.deleteMany({
    where: { id: { in: filesOf(dataset).map((file) => file.uploadId) } },
  });
}
