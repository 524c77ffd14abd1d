import { once } from 'node:events';
import { mkdir, mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { tryLock } from 'fs-native-extensions';
import type { PoolConfig } from 'pg';
import { StorageError } from '../storage-error';

export interface EmbeddedDatabase {
  connection: PoolConfig;
  stop(): Promise<void>;
}

/** PostgreSQL inside this process, with its files in `dataDirectory`. */
export async function startEmbedded(dataDirectory: string): Promise<EmbeddedDatabase> {
  await mkdir(dataDirectory, { recursive: true, mode: 0o700 });
  // The operating system holds this lock, so a crash frees it at once.
  const lock = await open(join(dataDirectory, 'lock'), 'a+');
  if (!tryLock(lock.fd)) {
    await lock.close();
    throw new StorageError(
      `Another Earnest process is using ${dataDirectory}. Stop it first, or set DATABASE_URL to share a PostgreSQL server.`,
    );
  }
  // PGlite takes no password, so it listens only in a folder that other users cannot enter.
  const socketFolder = await mkdtemp(join(tmpdir(), 'earnest-'));
  const thread = new Worker(new URL('./database-thread.js', import.meta.url), {
    workerData: {
      directory: join(dataDirectory, 'postgres'),
      socketPath: join(socketFolder, '.s.PGSQL.5432'),
    },
  });
  await once(thread, 'message').catch((error: unknown) => {
    throw new StorageError(
      `The database in ${dataDirectory} did not start. Check that its disk has free space.`,
      { cause: error },
    );
  });
  thread.on('message', ({ panic }: { panic?: string }) => {
    if (!panic) return;
    // Only a fresh start replays the log, and nothing can be served until then.
    console.error(
      `error: The database has stopped: ${panic}. Nothing that was saved is lost. Put that right, and start Earnest again.`,
    );
    process.exit(1);
  });
  return {
    // It is a single session: two connections would see each other's transactions.
    connection: {
      host: socketFolder,
      port: 5432,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
    },
    async stop() {
      thread.postMessage('close');
      await once(thread, 'message');
      await thread.terminate();
      await rm(socketFolder, { recursive: true, force: true });
      await lock.close();
    },
  };
}
