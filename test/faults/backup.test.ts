import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '../support/command';
import { ADMIN, sql, startEarnest } from '../support/earnest';
import { expectWhole, reachMoment, submit } from '../support/faults';
import { startPostgres } from '../support/postgres-server.js';
import { rowsOfBackup } from '../support/backups';

const folder = mkdtempSync(join(tmpdir(), 'earnest-test-'));
const [first, second] = ['first', 'second'].map((name) => join(folder, name));
const FLAGS =
  '{ flags(first: 1000) { nodes { id status student { name } result { values } events { type at } } } }';
let postgres, embedded, flags, unfinished;

beforeAll(async () => {
  postgres = await startPostgres();
  embedded = await startEarnest({ serverUrl: '', args: ['--demo'] });
  await embedded.createFirstAdmin();
  flags = await embedded.admin.query(FLAGS);
  unfinished = await submit(embedded.admin, 'unfinished');
  await reachMoment(embedded.admin, unfinished, 0);
  await embedded.process.stop();
});
afterAll(async () => {
  await embedded.stop();
  postgres.stop();
  rmSync(folder, { recursive: true });
});

test('an installation moves from the embedded database to a server with every table equal', async () => {
  expect(runCommand(['backup', first, '--data', embedded.dataDirectory]).status).toBe(0);
  expect(statSync(first).mode & 0o777).toBe(0o600);
  const env = { DATABASE_URL: postgres.url };
  expect(runCommand(['restore', first], {}, env).status).toBe(0);
  expect(runCommand(['backup', second], {}, env).status).toBe(0);
  const original = rowsOfBackup(first);
  expect(rowsOfBackup(second)).toEqual(original);
  const { rows: tables } = await sql(
    postgres.url,
    "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^_prisma'",
  );
  for (const { name } of tables) {
    expect([name, (await sql(postgres.url, `SELECT FROM "${name}"`)).rowCount]).toEqual([
      name,
      original[name]?.length ?? 0,
    ]);
  }

  await embedded.start([], env);
  const admin = await embedded.signIn(ADMIN);
  expect(await admin.withHeaders({ 'Earnest-Records': 'sample' }).query(FLAGS)).toEqual(flags);
  await expectWhole(admin, unfinished);
  await expectWhole(admin, await submit(admin, 'after the move'));
});

test('a restore refuses a database in use and a backup that is cut short', async () => {
  expect(runCommand(['restore', first], {}, { DATABASE_URL: postgres.url }).stderr).toMatch(
    /not empty/,
  );
  await sql(postgres.url, 'CREATE DATABASE fresh');
  const env = { DATABASE_URL: postgres.url.replace(/postgres$/, 'fresh') };
  writeFileSync(second, readFileSync(first).subarray(0, -5000));
  expect(runCommand(['restore', second], {}, env)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/not a whole Earnest backup/),
  });
  expect(
    (await sql(env.DATABASE_URL, "SELECT FROM pg_tables WHERE schemaname = 'public'")).rowCount,
  ).toBe(0);
});
