import { batches } from '@earnest/db';
import type { TutorLogContent } from '../dataset-kinds/tutor-log';
import { withKnownPlaces } from '../roster';
import { releaseWaitingRuns } from '../runs';
import { hold, publish, type ClaimedImport } from './import-claim';
import { previewRecords } from './preview';
import { storeRecords } from './store-records';

/** Previews or stores an exam, a tutor log or a feature table. */
export async function importRecords({
  db,
  compute,
  dataset,
  request,
  reading,
  inStep,
}: ClaimedImport): Promise<void> {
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
      // Gaming flags are dated by the work, not by the day of the import.
      takenOn:
        dataset.kind === 'TUTOR_LOG'
          ? new Date((read.content as TutorLogContent).lastDay)
          : undefined,
      content: read.content,
      recordCount,
    });
    await releaseWaitingRuns(db, transaction, { datasetId: id });
  });
}
