import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

const CLIENTS = 50;
const SECONDS = 60;
const QUERIES = [
  '{ flags(first: 25) { totalCount nodes { status student { name } school { name } result { posterior } } } }',
  '{ students(first: 25, filter: { search: "S01" }) { totalCount nodes { externalId } } }',
  '{ runs { nodes { status results(first: 25) { nodes { values } } } } }',
];

test(`${CLIENTS} clients for ${SECONDS} s get no errors, and memory levels off`, async () => {
  const earnest = await startEarnest();
  try {
    await earnest.admin.analyse(examFiles());
    const clients = await Promise.all(
      Array.from({ length: CLIENTS }, () => earnest.withRole('PROGRAM')),
    );
    const end = Date.now() + SECONDS * 1000;
    const heaps = [];
    await Promise.all(
      clients.map(async (client, number) => {
        for (let turn = number; Date.now() < end; turn++) {
          await client.query(QUERIES[turn % QUERIES.length]);
          if (number > 0) continue;
          const metrics = await (await earnest.admin.fetch('/metrics')).text();
          heaps.push(Number(/^nodejs_heap_size_used_bytes (\S+)/m.exec(metrics)[1]));
        }
      }),
    );
    // The lowest reading of a stretch is what survived a collection.
    const third = Math.floor(heaps.length / 3);
    const [early, late] = [heaps.slice(0, 2 * third), heaps.slice(2 * third)].map((stretch) =>
      Math.min(...stretch.slice(third / 2)),
    );
    expect(late).toBeLessThan(early + 50e6);
  } finally {
    await earnest.stop();
  }
});
