import { countOf, progressBetween, type Notice } from '@earnest/core/common';
import { batches, Prisma, type Database, type Dataset, type Transaction } from '@earnest/db';
import { systemCaller } from '../access';
import { recordAudit } from '../audit';
import type { ReadRequest } from '../computation';
import { watchJob, type JobContext, type Watch } from '../jobs';
import {
  deactivateStudents,
  planRoster,
  rosterSettings,
  storeRoster,
  withKnownPlaces,
  type InStep,
} from '../roster';
import { enqueueRun } from '../runs';
import { readUpload } from '../uploads';
import { deleteUploads, filesOf } from './dataset-files';
import { assertOwned, claimImport, PENDING, updateIfOwned } from './import-claim';
import { previewRecords, previewRoster, type ImportPreview } from './preview';
import { lockStudents, storeRecords } from './store-records';

const READING_SHARE = 0.3;

interface Work extends JobContext {
  dataset: Dataset;
  request: ReadRequest;
  reading: Watch;
  inStep: InStep;
}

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
      files.push({ ...file, chunks: await readUpload(db, file.uploadId) });
    const inStep: InStep = async (share, step) => {
      signal.throwIfAborted();
      const value = await db.prisma.$transaction(async (transaction) => {
        await assertOwned(transaction, dataset, {});
        await lockStudents(transaction);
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
    await transaction.run.updateMany({
      where: { datasetId: id, status: 'QUEUED' },
      data: { status: 'FAILED', error, finishedAt: new Date() },
    });
    await deleteUploads(transaction, filesOf(dataset));
  });
}

async function importRecords({
  db,
  compute,
  dataset,
  request,
  reading,
  inStep,
}: Work): Promise<void> {
  const read = await withKnownPlaces(
    db.prisma,
    dataset,
    await compute('readDataset', request, reading),
  );
  if (!dataset.confirmed)
    return hold(db, dataset, await previewRecords(db.prisma, dataset, read), read.notices);
  const { id, name, sample } = dataset;
  const recordCount = read.studentIds.length;
  for (const [from, end] of batches(recordCount, read.packed.offsets)) {
    await inStep(end / recordCount, async (transaction) => {
      // An earlier delivery of this job may have died part of the way through.
      if (from === 0) await transaction.studentRecord.deleteMany({ where: { datasetId: id } });
      await storeRecords(transaction, dataset, read, from, end);
    });
  }
  await inStep(1, async (transaction) => {
    const test =
      dataset.kind === 'EXAM'
        ? await transaction.test.upsert({
            where: { name_sample: { name, sample } },
            create: { name, sample },
            update: { name },
          })
        : null;
    await publish(transaction, dataset, read.notices, {
      testId: test?.id,
      content: read.content,
      recordCount,
    });
    for (const run of await transaction.run.findMany({
      where: { datasetId: id, status: 'QUEUED' },
    }))
      await enqueueRun(db, transaction, run.id, { ...dataset, recordCount });
  });
}

async function importRoster({
  db,
  compute,
  dataset,
  request,
  reading,
  inStep,
}: Work): Promise<void> {
  const { deactivate, ...settings } = rosterSettings.parse(dataset.settings);
  const { roster, notices } = await compute('readRoster', { ...request, settings }, reading);
  const plan = await planRoster(db.prisma, dataset, roster, { deactivate });
  const { deactivatedIds } = plan;
  // Another import may have come between preview and confirmation. Nobody is deactivated unseen.
  const seen = dataset.preview && new Set((dataset.preview as ImportPreview).deactivatedIds);
  if (!dataset.confirmed || (seen && deactivatedIds.some((id) => !seen.has(id))))
    return hold(
      db,
      dataset,
      previewRoster(roster, plan),
      dataset.confirmed ? [STALE_PREVIEW, ...notices] : notices,
    );
  await storeRoster(dataset, roster, inStep);
  await inStep(1, async (transaction) => {
    await deactivateStudents(transaction, dataset, deactivatedIds);
    const detail = { datasetId: dataset.id };
    if (deactivatedIds.length > 0)
      await recordAudit(
        systemCaller(db, dataset.sample),
        { action: 'students.deactivated', studentIds: deactivatedIds, detail },
        transaction,
      );
    const message = `Added ${countOf(plan.newStudents, 'student')}, reactivated ${plan.reactivated} and deactivated ${deactivatedIds.length}.`;
    await publish(transaction, dataset, [{ code: 'roster-changes', message }, ...notices], {
      recordCount: roster.students.length,
    });
  });
}

const STALE_PREVIEW = {
  code: 'preview-changed',
  message:
    'The students changed after the preview was made, and more would now be deactivated. Look again, then confirm.',
};

function hold(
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

async function publish(
  transaction: Transaction,
  dataset: Dataset,
  notices: Notice[],
  fields: Prisma.DatasetUncheckedUpdateManyInput,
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
