import type { Database, Transaction } from '@earnest/db';
import { enqueue, watchJob, type JobContext } from '../jobs';
import { loadRunInput } from './run-input';

/** Leaves the end of the progress bar for combining the parts. */
const PARTS_SHARE = 0.95;

export async function queueParts(
  db: Database,
  transaction: Transaction,
  runId: number,
  count: number,
): Promise<void> {
  const data = Array.from({ length: count }, (_, index) => ({ runId, index }));
  await transaction.runPart.createMany({ data, skipDuplicates: true });
  for (const { index } of data)
    await enqueue(db, transaction, 'large', { task: 'part', runId, part: index });
}

/** Computes one part of a run. A part gives the same output whoever computes it, so the first to finish wins. */
export async function processPart(
  { db, compute, signal }: JobContext,
  runId: number,
  index: number,
): Promise<void> {
  const part = await db.prisma.runPart.findFirst({
    where: { runId, index, output: null },
    select: { run: true },
  });
  if (!part) return;
  // Erasing a student restarts the run, and a part computed with them must then not count.
  const pending = { runId, index, output: null, run: { attempt: part.run.attempt } };
  const stillWanted = async (): Promise<boolean> =>
    (await db.prisma.runPart.count({ where: pending })) > 0;
  await watchJob(signal, stillWanted, async (watch) => {
    const output = new Uint8Array(
      await compute('runPart', { ...(await loadRunInput(db, part.run)), part: index }, watch),
    );
    await db.prisma.$transaction(async (transaction) => {
      // Parts finish one at a time, so exactly one of them finds that it was the last.
      await transaction.$executeRaw`SELECT FROM "Run" WHERE id = ${runId} FOR NO KEY UPDATE`;
      if ((await transaction.runPart.updateMany({ where: pending, data: { output } })).count === 0)
        return;
      const total = await transaction.runPart.count({ where: { runId } });
      const left = await transaction.runPart.count({ where: { runId, output: null } });
      const done = total - left;
      await transaction.run.update({
        where: { id: runId },
        data: { progress: (PARTS_SHARE * done) / total, stage: `Part ${done} of ${total} done` },
      });
      if (left === 0) await enqueue(db, transaction, 'small', { task: 'run', runId });
    });
  });
}
