import { progressBetween } from '@earnest/core/common';
import { Prisma, type Database } from '@earnest/db';
import { watchJob, type JobContext } from '../jobs';
import type { InStep } from '../roster';
import { endWaitingRuns } from '../runs';
import { readUpload } from '../uploads';
import { deleteUploads, filesOf } from './dataset-files';
import { assertOwned, claimImport, PENDING, updateIfOwned } from './import-claim';
import { importRecords } from './import-records';
import { importRoster } from './import-roster';

const READING_SHARE = 0.3;
/** Imports take turns at writing students: two that overlap in different orders would deadlock. */
const STUDENTS_LOCK = 1;

/** Reads a dataset's files, and only if all of them are sound previews or stores them. Safe to repeat. */
export async function processImport(context: JobContext, id: number): Promise<void> {
  const { db } = context;
  const dataset = await claimImport(db, id);
  if (!dataset) return;
  const save = (progress: number): Promise<boolean> =>
    updateIfOwned(db.prisma, dataset, { progress });
  await watchJob(context.signal, save, async ({ signal, progress }) => {
    const files = [];
    for (const file of filesOf(dataset))
      files.push({ ...file, chunks: await readUpload(db, file) });
    const inStep: InStep = async (share, step) => {
      signal.throwIfAborted();
      const value = await db.inBatch(async (transaction) => {
        await assertOwned(transaction, dataset, {});
        await transaction.$executeRaw`SELECT pg_advisory_xact_lock(${STUDENTS_LOCK})`;
        return step(transaction);
      });
      progress(READING_SHARE + share * (1 - READING_SHARE), 'Storing');
      return value;
    };
    await (dataset.kind === 'ROSTER' ? importRoster : importRecords)({
      ...context,
      dataset,
      request: { kind: dataset.kind, files, settings: dataset.settings },
      reading: {
        signal,
        progress: progressBetween(progress, 0, dataset.confirmed ? READING_SHARE : 1),
      },
      inStep,
    });
  });
}

/** Ends a pending import, and the runs that wait for it, with a reason. Nothing of its files is kept. */
export async function failImport({ prisma }: Database, id: number, error: string): Promise<void> {
  await prisma.$transaction(async (transaction) => {
    const [dataset] = await transaction.dataset.updateManyAndReturn({
      where: { id, ...PENDING },
      data: { status: 'FAILED', error, preview: Prisma.DbNull },
    });
    if (!dataset) return;
    await transaction.studentRecord.deleteMany({ where: { datasetId: id } });
    await endWaitingRuns(transaction, { datasetId: id }, { status: 'FAILED', error });
    await deleteUploads(transaction, filesOf(dataset));
  });
}
