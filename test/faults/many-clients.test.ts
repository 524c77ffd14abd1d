import { setTimeout } from 'node:timers/promises';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

const CLIENTS = 50;
const SECONDS = 60;
const WARM_UP_SECONDS = 20;
const QUERIES = [
  '{ flags(first: 25) { totalCount nodes { status student { name } school { name } result { posterior } } } }',
  '{ students(first: 25, filter: { search: "S01" }) { totalCount nodes { externalId } } }',
  '{ runs { nodes { status results(first: 25) { nodes { values } } } } }',
];
/** Garbage can pile up for longer than the test lasts, so the server collects it on a signal. */
const NODE_OPTIONS = `--expose-gc --import data:text/javascript,process.on('SIGUSR2',()=>gc())`;

async function bytesInUse({ process: { pid }, admin }) {
  process.kill(pid, 'SIGUSR2');
  await setTimeout(200);
  const metrics = await (await admin.fetch('/metrics')).text();
  return ['heap_size_used', 'external_memory']
    .map((name) => Number(new RegExp(`^nodejs_${name}_bytes (\\S+)`, 'm').exec(metrics)[1]))
    .reduce((sum, bytes) => sum + bytes);
}

test(`${CLIENTS} clients for ${SECONDS} s get no errors, and memory does not grow`, async () => {
  const earnest = await startEarnest({ env: { NODE_OPTIONS } });
  try {
    await earnest.admin.analyse(examFiles());
    const clients = await Promise.all(
      Array.from({ length: CLIENTS }, () => earnest.withRole('PROGRAM')),
    );
    const queryFor = (seconds) => {
      const end = Date.now() + seconds * 1000;
      return Promise.all(
        clients.map(async (client, number) => {
          for (let turn = number; Date.now() < end; turn++)
            await client.query(QUERIES[turn % QUERIES.length]);
        }),
      );
    };
    await queryFor(WARM_UP_SECONDS);
    const early = await bytesInUse(earnest);
    await queryFor(SECONDS - WARM_UP_SECONDS);

    expect(await bytesInUse(earnest)).toBeLessThan(early + 10e6);
  } finally {
    await earnest.stop();
  }
});
