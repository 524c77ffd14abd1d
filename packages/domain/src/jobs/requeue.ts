import type { Database } from '@earnest/db';
import { enqueue } from './job';

/** The queue is not in a backup, so work that was under way gets new jobs. A job too many does no harm. */
export async function requeueUnfinished(db: Database): Promise<void> {
  await db.prisma.$transaction(async (transaction) => {
    const select = { id: true };
    for (const { id } of await transaction.dataset.findMany({
      where: { status: { in: ['QUEUED', 'IMPORTING'] } },
      select,
    })) {
      await enqueue(db, transaction, 'large', { task: 'import', datasetId: id });
    }
    for (const { id } of await transaction.run.findMany({
      where: { status: { in: ['QUEUED', 'RUNNING'] } },
      select,
    })) {
      await enqueue(db, transaction, 'large', { task: 'run', runId: id });
    }
    for (const { runId, index } of await transaction.runPart.findMany({
      where: { output: null },
    })) {
      await enqueue(db, transaction, 'large', { task: 'part', runId, part: index });
    }
  });
}
