import { startWorker } from '@earnest/worker';
import { say } from '../terminal/report';
import { connect } from './connect';
import { createLog } from './log';
import { onShutdown } from './shutdown';

export async function work(threads: number): Promise<void> {
  const log = createLog();
  const db = await connect(null, log);
  const worker = await startWorker(db, threads, log);
  onShutdown(db.close, worker.stop);
  say('The worker is ready.');
}
