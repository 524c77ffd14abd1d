import { Prisma, type Student, type Transaction } from '@earnest/db';
import { RequestError } from '../access';
import { filesOf } from '../datasets';

const STOPPED =
  'This import was stopped because a student was erased, and its files may have held them. Check the files, then import them again.';

/**
 * Files on their way in may be compressed or still arriving, so they cannot be searched or edited.
 * Any that could hold this student go. Returns the number of imports that were stopped.
 */
export async function discardStagedFiles(
  transaction: Transaction,
  { sample, idSource }: Student,
  mayStopImports: boolean,
): Promise<number> {
  const pending = await transaction.dataset.findMany({
    where: { status: { in: ['QUEUED', 'IMPORTING', 'PREVIEWED'] } },
    select: { id: true, name: true, sample: true, idSource: true, files: true },
  });
  const stopped = pending.filter((other) => other.sample === sample && other.idSource === idSource);
  if (stopped.length > 0 && !mayStopImports) {
    const names = stopped.map(({ name }) => `“${name}”`).join(', ');
    throw new RequestError(
      'CONFLICT',
      `Files that may hold this student are still being imported: ${names}. Let them finish, or choose to stop them.`,
      ['stopImports'],
    );
  }
  const ids = { in: stopped.map(({ id }) => id) };
  await transaction.dataset.updateMany({
    where: { id: ids },
    data: { status: 'FAILED', error: STOPPED, preview: Prisma.DbNull, notices: [] },
  });
  await transaction.studentRecord.deleteMany({ where: { datasetId: ids } });
  await transaction.run.updateMany({
    where: { datasetId: ids, status: 'QUEUED' },
    data: { status: 'FAILED', error: STOPPED, finishedAt: new Date() },
  });

  const uploadsOf = (datasets: typeof pending): string[] =>
    datasets.flatMap(filesOf).map(({ uploadId }) => uploadId);
  // Nothing says whom a file that no import has claimed is about, but it is nobody simulated.
  const doomed = sample
    ? { in: uploadsOf(stopped) }
    : { notIn: uploadsOf(pending.filter((dataset) => !stopped.includes(dataset))) };
  await transaction.upload.deleteMany({ where: { id: doomed } });
  return stopped.length;
}
