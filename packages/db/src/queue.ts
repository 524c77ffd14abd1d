import type { Pool } from 'pg';
import { fromPrisma, PgBoss, type Job } from 'pg-boss';
import type { Prisma } from './generated/client';

/** Each lane has its own workers, so that a small job never waits behind a large one. */
export const LANES = ['small', 'large'] as const;
export type Lane = (typeof LANES)[number];

/** Where a job goes when every attempt at it has died. */
const ABANDONED = 'abandoned';
const ATTEMPTS = 6;
/** pg-boss's shortest. A killed worker's job is taken up again after about this long. */
const HEARTBEAT_SECONDS = 10;
const USUAL_COMMIT_MS = 25;
const LONGEST_JOB_SECONDS = 12 * 3600;

export type JobHandler = (payload: unknown, signal: AbortSignal) => Promise<void>;

export class Queue {
  private readonly localWorkers: string[] = [];

  private constructor(private readonly boss: PgBoss) {}

  static async open(
    pool: Pool,
    embedded: boolean,
    onError: (error: Error) => void,
  ): Promise<Queue> {
    const boss = new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values) },
      backend: embedded ? 'pglite' : 'postgres',
      schedule: false,
      superviseIntervalSeconds: 2,
      monitorIntervalSeconds: 2,
    });
    boss.on('error', onError);
    await boss.start();
    await boss.createQueue(ABANDONED, {
      retryLimit: 100,
      retryDelay: 5,
      heartbeatSeconds: HEARTBEAT_SECONDS,
    });
    for (const lane of LANES) {
      await boss.createQueue(lane, {
        retryLimit: ATTEMPTS - 1,
        retryDelay: 1,
        heartbeatSeconds: HEARTBEAT_SECONDS,
        expireInSeconds: LONGEST_JOB_SECONDS,
        deadLetter: ABANDONED,
      });
    }
    if (embedded) {
      // Only this process can have the database, so a job still marked active died with the last one.
      const { rows } = await pool.query<{ name: string; id: string }>(
        "SELECT name, id FROM pgboss.job WHERE state = 'active'",
      );
      for (const { name, id } of rows) await boss.fail(name, id);
    }
    return new Queue(boss);
  }

  /** The job exists if and only if the transaction commits. A higher priority goes first in its lane. */
  async send(
    transaction: Prisma.TransactionClient,
    lane: Lane,
    payload: object,
    priority: number,
  ): Promise<void> {
    await this.boss.send(lane, payload, { priority, db: fromPrisma(transaction) });
    // If a worker looks before the commit, its next poll still comes.
    setTimeout(() => this.wakeLocalWorkers(), USUAL_COMMIT_MS).unref();
  }

  /** A job may be delivered more than once, so its handler must be safe to repeat. */
  async work(
    lane: Lane | typeof ABANDONED,
    concurrency: number,
    handle: JobHandler,
  ): Promise<void> {
    // One call for each slot, since pg-boss can wake only the first slot of a call.
    for (let slot = 0; slot < concurrency; slot++) {
      const worker = await this.boss.work(
        lane,
        { pollingIntervalSeconds: 0.5, heartbeatRefreshSeconds: 2 },
        ([job]: Job[]) => handle(job.data, job.signal).finally(() => this.wakeLocalWorkers()),
      );
      this.localWorkers.push(worker);
    }
  }

  /** Spares them the wait for their next poll. */
  private wakeLocalWorkers(): void {
    for (const worker of this.localWorkers) this.boss.notifyWorker(worker);
  }

  /** Counted afresh, since pg-boss's own figures are cached. */
  async depths(): Promise<{ lane: string; state: string; jobs: number }[]> {
    const { rows } = await this.boss
      .getDb()
      .executeSql(
        "SELECT name AS lane, state::text, count(*)::int AS jobs FROM pgboss.job WHERE state < 'completed' GROUP BY 1, 2",
      );
    return rows as { lane: string; state: string; jobs: number }[];
  }

  /** Hands jobs under way back to the queue, for another worker or the next start. */
  async close(): Promise<void> {
    await this.boss.stop({ graceful: false });
  }
}
