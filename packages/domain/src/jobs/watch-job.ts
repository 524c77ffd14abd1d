import type { Progress } from '@earnest/core/common';

/** The work was cancelled, or a later delivery of the job has taken over. There is nothing to report. */
export class SupersededError extends Error {}

export interface Watch {
  signal: AbortSignal;
  progress: Progress;
}

const REPORT_EVERY_MS = 400;

/**
 * Does `work` while saving its progress. `save` answers whether this delivery of the job still
 * owns the work; once it does not, the signal aborts, which is how a cancellation reaches a thread.
 */
export async function watchJob(
  jobSignal: AbortSignal,
  save: (share: number, stage: string) => Promise<boolean>,
  work: (watch: Watch) => Promise<void>,
): Promise<void> {
  const superseded = new AbortController();
  let latest: [number, string] = [0, 'Starting'];
  let saving = false;
  const timer = setInterval(async () => {
    if (saving) return;
    saving = true;
    // A database fault will reach the work itself; a missed report is no reason to stop.
    if (!(await save(...latest).catch(() => true))) superseded.abort(new SupersededError());
    saving = false;
  }, REPORT_EVERY_MS);
  try {
    await work({
      signal: AbortSignal.any([jobSignal, superseded.signal]),
      progress: (...report) => (latest = report),
    });
  } catch (error) {
    if (!(error instanceof SupersededError || superseded.signal.aborted)) throw error;
  } finally {
    clearInterval(timer);
  }
}
