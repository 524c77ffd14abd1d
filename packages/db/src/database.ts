import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { startEmbedded } from './embedded/start-embedded';
import { PrismaClient, type Prisma } from './generated/client';
import { migrate } from './migrate';
import { Queue } from './queue';
import { StorageError } from './storage-error';

/**
 * The embedded database has one connection. So keep transactions short, and inside one use only
 * its own client: any other query would wait for it for ever.
 */
export type Transaction = Prisma.TransactionClient;

export interface Database {
  prisma: PrismaClient;
  queue: Queue;
  embedded: boolean;
  close(): Promise<void>;
}

export type DatabaseLocation = { url: string } | { dataDirectory: string };

const TRANSACTION_PATIENCE_MS = 120_000;

/** Opens the database, migrated and with its queue. `onError` hears of faults outside any request. */
export async function openDatabase(
  location: DatabaseLocation,
  onError: (error: Error) => void,
): Promise<Database> {
  const embedded =
    'dataDirectory' in location ? await startEmbedded(location.dataDirectory) : undefined;
  const pool = new pg.Pool(
    'url' in location ? { connectionString: location.url } : embedded?.connection,
  );
  pool.on('error', onError);
  // Columns hold UTC without a zone, and now() must agree with them.
  pool.on('connect', (client) => void client.query("SET TIME ZONE 'UTC'").catch(onError));
  const release = async (): Promise<void> => {
    await pool.end();
    await embedded?.stop();
  };
  try {
    await pool.query('SELECT 1').catch((error: NodeJS.ErrnoException) => {
      throw new StorageError(
        `Cannot reach PostgreSQL: ${error.message || error.code}. Check DATABASE_URL.`,
      );
    });
    await migrate(pool);
    const queue = await Queue.open(pool, embedded !== undefined, onError);
    const prisma = new PrismaClient({
      adapter: new PrismaPg(pool),
      transactionOptions: { maxWait: TRANSACTION_PATIENCE_MS, timeout: TRANSACTION_PATIENCE_MS },
    });
    const close = async (): Promise<void> => {
      await queue.close();
      await prisma.$disconnect();
      await release();
    };
    return { prisma, queue, embedded: embedded !== undefined, close };
  } catch (error) {
    await release();
    throw error;
  }
}
