import { PrismaPg } from '@prisma/adapter-pg';
import {
  inTransaction,
  openConnection,
  type Connection,
  type DatabaseLocation,
} from './connection';
import { startUpkeep } from './embedded/upkeep';
import { PrismaClient, type Prisma } from './generated/client';
import { migrate, readMigrations } from './migrate';
import { Queue } from './queue';

/**
 * The embedded database has one connection. So keep transactions short, and inside one use only
 * its own client: any other query would wait for it for ever.
 */
export type Transaction = Prisma.TransactionClient;

export interface Database extends Omit<Connection, 'pool'> {
  prisma: PrismaClient;
  queue: Queue;
}

const TRANSACTION_PATIENCE_MS = 120_000;

/** Opens the database, migrated and with its queue. `onError` hears of faults outside any request. */
export async function openDatabase(
  location: DatabaseLocation,
  onError: (error: Error) => void,
): Promise<Database> {
  const { pool, ...connection } = await openConnection(location, onError);
  try {
    await inTransaction(pool, async (client) => migrate(client, await readMigrations()));
    const queue = await Queue.open(pool, connection.embedded, onError);
    const prisma = new PrismaClient({
      adapter: new PrismaPg(pool),
      transactionOptions: { maxWait: TRANSACTION_PATIENCE_MS, timeout: TRANSACTION_PATIENCE_MS },
    });
    const stopUpkeep = connection.embedded ? startUpkeep(pool, onError) : undefined;
    const close = async (): Promise<void> => {
      stopUpkeep?.();
      await queue.close();
      await prisma.$disconnect();
      await connection.close();
    };
    return { ...connection, prisma, queue, close };
  } catch (error) {
    await connection.close();
    throw error;
  }
}
