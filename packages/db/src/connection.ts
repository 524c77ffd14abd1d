import pg from 'pg';
import { startEmbedded } from './embedded/start-embedded';
import { StorageError } from './storage-error';

export type DatabaseLocation = { url: string } | { dataDirectory: string };

export interface Connection {
  pool: pg.Pool;
  embedded: boolean;
  /** Statements sent so far, apart from and by the queue. */
  statements: { application: number; queue: number };
  close(): Promise<void>;
}

/** A pool on either kind of database. `onError` hears of faults outside any query. */
export async function openConnection(
  location: DatabaseLocation,
  onError: (error: Error) => void,
): Promise<Connection> {
  const embedded =
    'dataDirectory' in location ? await startEmbedded(location.dataDirectory) : undefined;
  const statements = { application: 0, queue: 0 };
  const pool = new pg.Pool({
    ...('url' in location
      ? { connectionString: location.url, keepAlive: true }
      : embedded?.connection),
    // Columns hold UTC without a zone, and now() must agree with them. Compiling a short query costs more than it saves.
    onConnect: (client) => client.query("SET TIME ZONE 'UTC'; SET jit = off"),
  });
  pool.on('error', onError);
  pool.on('connect', (client) => {
    // A connection that breaks while in use fails its query, and without a listener would also end the process.
    client.on('error', () => undefined);
    client.query = new Proxy(client.query, {
      apply(query, self, args: [string | { text: string }]) {
        const text = typeof args[0] === 'string' ? args[0] : args[0].text;
        statements[text.includes('pgboss') ? 'queue' : 'application']++;
        return Reflect.apply(query, self, args) as unknown;
      },
    });
  });
  const close = async (): Promise<void> => {
    await pool.end();
    await embedded?.stop();
  };
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await close();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StorageError(`Cannot reach PostgreSQL: ${message || code}. Check DATABASE_URL.`);
  }
  return { pool, embedded: embedded !== undefined, statements, close };
}

/** For the little that is done before Prisma can be used: migrations, backup and restore. */
export async function inTransaction<Outcome>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<Outcome>,
): Promise<Outcome> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const outcome = await work(client);
    await client.query('COMMIT');
    return outcome;
  } catch (error) {
    await client.query('ROLLBACK').catch(() => undefined);
    throw error;
  } finally {
    client.release();
  }
}
