import { isDeepStrictEqual } from 'node:util';
import { startEarnest } from '../support/earnest';
import { reachMoment, submit } from '../support/faults';
import { startPostgres } from '../support/postgres-server.js';
import { SEED } from './inputs';
import { formatSeconds, report, secondsFor } from './measure';
import { assertSucceeded } from './server';

/** The paper's simulation study on one worker of one thread, and then on two. */
export async function benchScaleOut() {
  const postgres = await startPostgres();
  const earnest = await startEarnest({ serverUrl: postgres.url, args: ['--threads', '0'] });
  const { admin } = earnest;
  const [workers, times, outputs] = [[], [], []];
  while (workers.length < 2) {
    workers.push(await earnest.startWorker());
    const run = await admin.startRun({ kind: 'SIMULATION_STUDY', settings: { seed: SEED } });
    times.push(await secondsFor(async () => assertSucceeded(await admin.finished(run, 500))));
    outputs.push(
      await admin.query('query ($id: ID!) { run(id: $id) { summary tables { rows } } }', run),
    );
  }
  const sameness = isDeepStrictEqual(...outputs) ? 'identical results' : 'DIFFERENT RESULTS';
  report('Simulation study, 900 replications, one worker', times[0]);
  report(
    'The same, two workers',
    `${formatSeconds(times[1])} (${(times[0] / times[1]).toFixed(2)}×), ${sameness}`,
  );
  report('A run resumed after `kill -9` of its worker', await secondsToResume(earnest, workers));
  await Promise.all([...workers, earnest].map((process) => process.stop()));
  postgres.stop();
}

/** From the kill until the run has been taken up by a new worker and has finished. */
async function secondsToResume(earnest, workers) {
  const run = await submit(earnest.admin, 'killed');
  await reachMoment(earnest.admin, run, 0);
  await Promise.all(workers.splice(0).map((worker) => worker.stop('SIGKILL')));
  return secondsFor(async () => {
    workers.push(await earnest.startWorker());
    assertSucceeded(await earnest.admin.finished(run));
  });
}
