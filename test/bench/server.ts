import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startEarnest } from '../support/earnest';
import { startPostgres } from '../support/postgres-server.js';
import prepareTemplate from '../support/prepare-template.js';
import { simulated } from './inputs';
import { formatSeconds, peakMegabytesIn, quantile, report, secondsFor, wanted } from './measure';
import { benchPages } from './pages';

const NO_RATE_LIMIT = { EARNEST_RATE_LIMIT: '1000000' };
const FLAG_PAGE = '{ flags(first: 25) { totalCount nodes { status student { externalId } } } }';

function examFiles(options) {
  return Object.fromEntries(
    ['responses', 'items'].map((role) => [
      role,
      readFileSync(join(simulated(`exam ${options}`), `${role}.csv`)),
    ]),
  );
}

const peakMegabytes = ({ process: { pid } }) =>
  peakMegabytesIn(readFileSync(`/proc/${pid}/status`, 'utf8'));

export async function benchServer() {
  await prepareTemplate();
  const postgres = await startPostgres();
  try {
    for (const [database, serverUrl] of [
      ['embedded', ''],
      ['server', postgres.url],
    ]) {
      if (wanted(`Upload ${database}`)) await benchUploads(database, serverUrl);
    }
    if (wanted('Pages')) await benchLargeDistrict(postgres.url);
  } finally {
    postgres.stop();
  }
}

async function benchUploads(database, serverUrl) {
  const earnest = await startEarnest({ serverUrl, env: NO_RATE_LIMIT });
  const { admin } = earnest;
  const [small, large] = [2000, 100_000].map((students) => examFiles(`--students ${students}`));
  const analyse = (files, idSource) =>
    secondsFor(async () =>
      assertSucceeded(await admin.analyse(files, { idSource, name: idSource })),
    );
  report(`Upload to flags, 2,000 × 75, ${database}`, await analyse(small, 'small'));
  report(
    `Upload to flags, 100,000 × 75, ${database}`,
    await analyse(large, 'large'),
    peakMegabytes(earnest),
  );

  let busy = true;
  const work = analyse(large, 'large again').finally(() => (busy = false));
  const smallRun = setTimeout(2000).then(() => analyse(small, 'small again'));
  const latencies = [];
  while (busy) latencies.push(await secondsFor(() => admin.query(FLAG_PAGE)));
  await work;
  report(
    `API during another such upload, ${database}`,
    `p95 ${formatSeconds(quantile(latencies, 0.95))}`,
  );
  report(`The small upload during it, ${database}`, await smallRun);
  await earnest.stop();
}

/** A million results, of which the paper's cut-off flags about 50,000. */
async function benchLargeDistrict(serverUrl) {
  const earnest = await startEarnest({ serverUrl, env: NO_RATE_LIMIT });
  const files = examFiles('--students 1000000 --items 40 --compromised 15 --schools 200');
  let run;
  const seconds = await secondsFor(async () => {
    run = assertSucceeded(
      await earnest.admin.analyse(files, {
        analysis: { kind: 'PREKNOWLEDGE', settings: { bfCutoff: 3 } },
      }),
    );
  });
  report(
    `Upload to ${run.flaggedCount.toLocaleString('en')} flags, 1,000,000 × 40 in 200 schools, server`,
    seconds,
    peakMegabytes(earnest),
  );
  await benchPages(earnest, run);
  await earnest.stop();
}

export function assertSucceeded(run) {
  if (run.status !== 'SUCCEEDED') throw new Error(run.error);
  return run;
}
