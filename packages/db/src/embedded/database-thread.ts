// PGlite computes on the thread that calls it, so it gets one of its own.
import { existsSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { openDurablePglite } from './durable-pglite';
import { stopOnPanic } from './stop-on-panic';

const { directory, socketPath } = workerData as { directory: string; socketPath: string };

if (!existsSync(directory)) {
  // Made aside and renamed, so that a crash cannot leave half a database under the real name.
  const draft = `${directory}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, directory);
}

const pglite = await openDurablePglite(directory);
stopOnPanic(pglite, (panic) => {
  parentPort?.postMessage({ panic });
  process.exit(1);
});
// The pool has one connection; the spare lets it reconnect while a broken one is still closing.
const server = new PGLiteSocketServer({ db: pglite, path: socketPath, maxConnections: 2 });
await server.start();
parentPort?.once('message', async () => {
  await server.stop();
  await pglite.close();
  parentPort?.postMessage('closed');
});
parentPort?.postMessage('ready');
