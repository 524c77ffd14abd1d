import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from '../support/client';
import { sql, startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';
import { expectWhole, reachMoment, submit } from '../support/faults';
import { startPostgres } from '../support/postgres-server.js';
import { spawnEarnest } from '../support/process.js';

let postgres, earnest;
const query = async (text) => (await sql(earnest.databaseUrl, text)).rows;

beforeAll(async () => {
  postgres = await startPostgres();
  earnest = await startEarnest({
    serverUrl: postgres.url,
    env: { EARNEST_THREAD_HEAP_MB: '64', EARNEST_LOG_LEVEL: 'info' },
  });
});
afterAll(async () => {
  await earnest.stop();
  postgres.stop();
});

test('a job delivered twice, during its work and after it, is done once', async () => {
  const deliverAgain = () =>
    query(
      "INSERT INTO pgboss.job (name, data, policy) SELECT DISTINCT 'large', data, policy FROM pgboss.job WHERE name = 'small'",
    );
  const run = await submit(earnest.admin, 'twice');
  for (const round of [0, 1, 2]) await reachMoment(earnest.admin, run, round).then(deliverAgain);
  const flagCount = await expectWhole(earnest.admin, run);
  await deliverAgain();
  await until(
    async () => (await query("SELECT FROM pgboss.job WHERE state < 'completed'")).length === 0,
  );
  await expectWhole(earnest.admin, run, flagCount);
  expect(await query('SELECT FROM "FlagEvent"')).toHaveLength(flagCount);
});

test('a job that always fails ends with a reason, logs no student data, and the queue goes on', async () => {
  await query(`
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'refused for Pupil S001'; END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON "Flag" EXECUTE FUNCTION refuse()`);
  const failed = await earnest.admin.analyse(examFiles());
  await query('DROP TRIGGER refuse ON "Flag"');
  expect(failed).toMatchObject({
    status: 'FAILED',
    error: expect.stringContaining('tried several times'),
  });
  expect(
    await query(`SELECT FROM "Result" JOIN "Run" ON id = "runId" WHERE status = 'FAILED'`),
  ).toHaveLength(0);
  expect(earnest.process.output()).toContain('job failed');
  expect(
    earnest.process.output() + JSON.stringify(await query('SELECT output FROM pgboss.job')),
  ).not.toMatch(/Pupil|earnest_\S{40}/);
  await expectWhole(earnest.admin, await submit(earnest.admin, 'after a failure'));
});

test('a job that runs out of memory ends with a reason, and the queue goes on', async () => {
  const rows = Array.from({ length: 1_500_000 }, (_, at) => `a-rather-long-student-id-${at},1,0\n`);
  const failed = await earnest.admin.analyse({ responses: `student_id,Q1,Q2\n${rows.join('')}` });
  expect(failed).toMatchObject({
    status: 'FAILED',
    error: expect.stringContaining('out of memory'),
  });
  await expectWhole(earnest.admin, await submit(earnest.admin, 'after running out'));
});

test('an upload that is cut off leaves nothing behind', async () => {
  const sending = request(`${earnest.url}/uploads/half.csv`, {
    method: 'PUT',
    headers: { ...earnest.admin.headers, 'Content-Length': 10 << 20 },
  });
  sending.on('error', () => undefined).write(Buffer.alloc(5 << 20, 'a'));
  await until(async () => (await query('SELECT FROM "UploadChunk"')).length > 0);
  sending.destroy();
  await until(async () => (await query('SELECT FROM "Upload"')).length === 0);
  expect(await query('SELECT FROM "UploadChunk"')).toHaveLength(0);
});

test('when PostgreSQL crashes under load, the server stays up and the runs finish', async () => {
  const runs = [await submit(earnest.admin, 'restart 1'), await submit(earnest.admin, 'restart 2')];
  await reachMoment(earnest.admin, runs[0], 2);
  const reads = Array.from({ length: 20 }, () =>
    earnest.admin.request('{ flags { totalCount nodes { student { name } } } }'),
  );
  postgres.restart();
  await Promise.allSettled(reads);
  await until(async () => (await earnest.admin.fetch('/readyz')).ok);
  for (const run of runs) await expectWhole(earnest.admin, run);
});

test('two servers that migrate one new database at once both come up', async () => {
  await sql(postgres.url, 'CREATE DATABASE raced');
  const data = mkdtempSync(join(tmpdir(), 'earnest-test-'));
  const env = { DATABASE_URL: postgres.url.replace(/postgres$/, 'raced') };
  const servers = await Promise.all(
    [1, 2].map(() => spawnEarnest(['serve', '--port', '0', '--data', data], { env })),
  );
  expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0]);
  const { rows } = await sql(
    env.DATABASE_URL,
    'SELECT count(*) = count(DISTINCT migration_name) AS once FROM _prisma_migrations',
  );
  expect(rows).toEqual([{ once: true }]);

  await sql(
    env.DATABASE_URL,
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '2099_later', now())",
  );
  await expect(spawnEarnest(['worker'], { env })).rejects.toThrow(/written by a newer Earnest/);
  rmSync(data, { recursive: true });
});
