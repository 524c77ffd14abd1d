import { sql, startEarnest } from '../support/earnest';
import { expectWhole, reachMoment, STUDENTS, submit } from '../support/faults';
import { startPostgres } from '../support/postgres-server.js';

const KILLS = 21;
let postgres, earnest, worker;
beforeAll(async () => {
  postgres = await startPostgres();
  earnest = await startEarnest({ serverUrl: postgres.url, args: ['--threads', '0'] });
  worker = await earnest.startWorker();
});
afterAll(async () => {
  await worker.stop();
  await earnest.stop();
  postgres.stop();
});

test(`${KILLS} kills of a worker, and some of the server, lose, duplicate and half-show nothing`, async () => {
  const flagCount = await expectWhole(earnest.admin, await submit(earnest.admin, 'undisturbed'));
  const runs = [];
  for (let round = 0; round < KILLS; round++) {
    runs.push(await submit(earnest.admin, `killed ${round}`));
    await reachMoment(earnest.admin, runs.at(-1), round);
    await Promise.all([
      worker.stop('SIGKILL').then(async () => (worker = await earnest.startWorker())),
      round % 7 === 0 && earnest.process.stop('SIGKILL').then(() => earnest.start()),
    ]);
  }
  for (const run of runs) await expectWhole(earnest.admin, run, flagCount);

  const { rows } = await sql(
    earnest.databaseUrl,
    `SELECT (SELECT count(*) FROM "StudentRecord")::int AS records, (SELECT count(*) FROM "Result")::int AS results,
      (SELECT count(*) FROM "FlagEvent")::int AS events, (SELECT count(*) FROM "Upload")::int AS uploads,
      (SELECT analyze_count > 0 FROM pg_stat_user_tables WHERE relname = 'Result') AS analysed,
      (SELECT sum(attempt - 1) FROM "Run")::int + (SELECT sum(attempt - 1) FROM "Dataset")::int AS retries`,
  );
  const { retries, ...counts } = rows[0];
  const exams = KILLS + 1;
  expect(counts).toEqual({
    records: exams * STUDENTS,
    results: exams * STUDENTS,
    events: exams * flagCount,
    uploads: 0,
    analysed: true,
  });
  expect(retries).toBeGreaterThan(KILLS / 2);
}, 400_000);
