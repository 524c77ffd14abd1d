import { PrismaPg } from '@prisma/adapter-pg';
import {
  inTransaction,
  openConnection,
  type Connection,
  type DatabaseLocation,
} from './connection';
import { giveWay } from './embedded/give-way';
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
  /** A transaction that is one of many in a row, and so lets waiting requests go first. */
  inBatch<Outcome>(work: (transaction: Transaction) => Promise<Outcome>): Promise<Outcome>;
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
    const inBatch: Database['inBatch'] = async (work) => {
      if (connection.embedded) await giveWay(pool);
      return prisma.$transaction(work);
    };
    return { ...connection, prisma, queue, inBatch, close };
  } catch (error) {
    await connection.close();
    throw error;
  }
}
