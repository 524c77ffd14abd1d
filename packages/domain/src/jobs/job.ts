import * as z from 'zod';
import type { Database, Lane, Transaction } from '@earnest/db';
import type { Compute } from '../computation';

/** Jobs carry ids only: the queue must hold nothing about a student. */
export const jobSchema = z.discriminatedUnion('task', [
  z.object({ task: z.literal('import'), datasetId: z.int() }),
  z.object({ task: z.literal('run'), runId: z.int() }),
  z.object({ task: z.literal('part'), runId: z.int(), part: z.int() }),
]);

export type Job = z.infer<typeof jobSchema>;

export interface JobContext {
  db: Database;
  compute: Compute;
  /** Aborts when the worker stops or loses its claim to the job. */
  signal: AbortSignal;
}

export function enqueue(
  db: Database,
  transaction: Transaction,
  lane: Lane,
  job: Job,
  priority = 0,
): Promise<void> {
  return db.queue.send(transaction, lane, job, priority);
}
