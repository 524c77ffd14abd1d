import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { InputError } from '@earnest/core/common';
import { isDiskFull, LANES, type Database } from '@earnest/db';
import { failImport, processImport } from '@earnest/domain/datasets';
import { jobSchema, type Job, type JobContext } from '@earnest/domain/jobs';
import { failRun, processPart, processRun } from '@earnest/domain/runs';
import { deleteStaleUploads } from '@earnest/domain/uploads';
import { startThreadPool } from './thread-pool';

const DISK_RETRY_MS = 5000;
const TIDY_EVERY_MS = 3600_000;
const ABANDONED_REASON =
  "Earnest tried several times and could not finish this. The server's log has the details.";

/** Takes jobs from the queue until the database is closed: `threads` at a time in each lane. */
export async function startWorker(
  db: Database,
  threads: number,
  log: Logger,
): Promise<{ stop(): Promise<void> }> {
  const { compute, stop } = startThreadPool(LANES.length * threads);
  const handle = async (payload: unknown, signal: AbortSignal): Promise<void> => {
    const job = jobSchema.parse(payload);
    const started = performance.now();
    try {
      await waitingForDisk(() => perform({ db, compute, signal }, job), signal, log);
      log.info({ job, ms: Math.round(performance.now() - started) }, 'job done');
    } catch (error) {
      // Bad input would fail the same way again. Anything else may be passing, so the queue retries it.
      if (error instanceof InputError) return fail(db, job, error.message);
      if (!signal.aborted) log.error({ job, err: error }, 'job failed');
      // The queue stores what is thrown, and the original message may quote a student's data.
      // eslint-disable-next-line preserve-caught-error
      throw new Error('The job failed. See the log.');
    }
  };
  for (const lane of LANES) await db.queue.work(lane, threads, handle);
  await db.queue.work('abandoned', 1, (payload) =>
    fail(db, jobSchema.parse(payload), ABANDONED_REASON),
  );
  const tidy = (): Promise<void> =>
    deleteStaleUploads(db).catch((err: unknown) => log.error({ err }, 'tidying failed'));
  setInterval(tidy, TIDY_EVERY_MS).unref();
  void tidy();
  return { stop };
}

/** A full disk is no fault of the job, so it must not use up the job's attempts. */
async function waitingForDisk(
  work: () => Promise<void>,
  signal: AbortSignal,
  log: Logger,
): Promise<void> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      log.error("the database's disk is full, and a job is waiting for space");
      await setTimeout(DISK_RETRY_MS, undefined, { signal });
    }
  }
}

function perform(context: JobContext, job: Job): Promise<void> {
  switch (job.task) {
    case 'import':
      return processImport(context, job.datasetId);
    case 'run':
      return processRun(context, job.runId);
    case 'part':
      return processPart(context, job.runId, job.part);
  }
}

function fail(db: Database, job: Job, reason: string): Promise<void> {
  return job.task === 'import'
    ? failImport(db, job.datasetId, reason)
    : failRun(db, job.runId, reason);
}
