import { analysisOf } from '@earnest/core/catalogue';
import { ENGINE_VERSION, progressBetween } from '@earnest/core/common';
import type { Database, Run } from '@earnest/db';
import { watchJob, type JobContext } from '../jobs';
import { UNFINISHED } from './end-run';
import { publishRun } from './publish-run';
import { mustWait, QUEUED_FIELDS } from './queue-run';
import { earlierDatasetIds, loadRunInput } from './run-input';
import { assertOwned, updateIfOwned } from './run-ownership';
import { queueParts } from './run-parts';

const COMPUTING_SHARE = 0.6;

/** Computes a run and publishes it, or first hands its parts to the queue. Safe to repeat. */
export async function processRun({ db, compute, signal }: JobContext, id: number): Promise<void> {
  const run = await claim(db, id);
  if (!run) return;
  const parts = await db.prisma.runPart.findMany({
    where: { runId: id },
    orderBy: { index: 'asc' },
  });
  const save = (share: number, stage: string): Promise<boolean> =>
    updateIfOwned(db.prisma, run, {
      progress: Math.max(share, parts.length > 0 ? run.progress : 0),
      stage,
    });
  await watchJob(signal, save, async (watch) => {
    watch.progress(0, 'Loading the data');
    const request = await loadRunInput(db, run);
    const partCount =
      parts.length === 0 && analysisOf(run.kind).parts
        ? await compute('countParts', request, watch)
        : 0;
    if (partCount > 0) {
      return db.prisma.$transaction(async (transaction) => {
        await assertOwned(transaction, run);
        await queueParts(db, transaction, id, partCount);
      });
    }
    const computed = await compute(
      'finishRun',
      { ...request, parts: parts.flatMap(({ output }) => (output ? [output] : [])) },
      { ...watch, progress: progressBetween(watch.progress, 0, COMPUTING_SHARE) },
    );
    await publishRun(db, run, computed, {
      ...watch,
      progress: progressBetween(watch.progress, COMPUTING_SHARE, 1),
    });
  });
}

/** The first claim also freezes which earlier datasets the run reads. */
async function claim(db: Database, id: number): Promise<Run | undefined> {
  const queued = await db.prisma.run.findFirst({
    where: { id, status: 'QUEUED' },
    select: { ...QUEUED_FIELDS, earlierDatasetIds: true },
  });
  // Whatever it waits for will queue it again.
  if (queued && (await mustWait(db.prisma, queued))) return undefined;
  const unfrozen = queued?.earlierDatasetIds.length === 0 && queued.dataset;
  const [run] = await db.prisma.run.updateManyAndReturn({
    // While parts are pending there is nothing to do: the job that finishes the last queues this one again.
    where: { id, ...UNFINISHED, parts: { none: { output: null } } },
    data: {
      status: 'RUNNING',
      attempt: { increment: 1 },
      engineVersion: ENGINE_VERSION,
      earlierDatasetIds: unfrozen ? await earlierDatasetIds(db, unfrozen) : undefined,
    },
  });
  return run;
}
