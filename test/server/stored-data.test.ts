// Each folder of test/fixtures is a database that a release wrote, with what that release showed of it.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { embeddedPostgresVersion } from '../fixtures/readings';
import { rowsOfBackup } from '../support/backups';
import { runCommand } from '../support/command';
import { ADMIN, sql, startEarnest } from '../support/earnest';

const releases = readdirSync('test/fixtures').filter((name) => /^\d/.test(name));
const fileOf = (release, name) => resolve('test/fixtures', release, name);

/** Numbers may move in their last digits, as when a formula is rearranged. */
const roughly = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each === 'number' ? expect.closeTo(each, 5) : each,
  );

test("this release's fixture has rows in every table", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const models = readFileSync('prisma/schema.prisma', 'utf8').match(/(?<=^model )\w+/gm);
  const rows = rowsOfBackup(fileOf(version, 'earnest.backup'));
  // Verification holds only sign-ins at a provider that are under way.
  expect(models.filter((model) => !rows[model])).toEqual(['Verification']);
});

describe.each(releases)('the database of release %s', (release) => {
  const backup = fileOf(release, 'earnest.backup');
  const expected = JSON.parse(readFileSync(fileOf(release, 'expected.json'), 'utf8'));
  let earnest, admin, restored;

  beforeAll(async () => {
    earnest = await startEarnest();
    await earnest.process.stop();
    const { dataDirectory, databaseUrl } = earnest;
    if (databaseUrl)
      await sql(databaseUrl, 'DROP SCHEMA public, pgboss CASCADE; CREATE SCHEMA public');
    else rmSync(join(dataDirectory, 'postgres'), { recursive: true });
    const copy = join(dataDirectory, 'copy.backup');
    const run = (...args) =>
      runCommand([...args, '--data', dataDirectory], {}, { DATABASE_URL: databaseUrl });
    // After a change to a migration that is not yet released, run "npm run fixture".
    expect(run('restore', backup).stderr).toMatch(/^Restored/);
    run('backup', copy);
    restored = rowsOfBackup(copy);
    await earnest.start();
    admin = await earnest.signIn(ADMIN);
  });
  afterAll(() => earnest?.stop());

  test('was written by the PostgreSQL that is embedded now, so its folder still opens', () => {
    expect(embeddedPostgresVersion()).toBe(expected.embeddedPostgres);
  });

  test('keeps every row', () => {
    const original = Object.entries(rowsOfBackup(backup));
    expect(original.map(([table]) => [table, restored[table]?.length])).toEqual(
      original.map(([table, rows]) => [table, rows.length]),
    );
  });

  test('shows the same decided flags, evidence, cohorts, analyses and detectors', async () => {
    const answer = await admin.query(expected.query);
    expect(answer).toEqual(roughly(expected.answer));
    const explained = answer.flags.nodes.filter(
      ({ result }) => result.sittingEvidence ?? result.gamingEvidence,
    );
    expect(explained.map(({ use }) => use).sort()).toEqual([
      'ERASURE',
      'GAIN',
      'GAMING',
      'PREKNOWLEDGE',
    ]);
    expect(answer.cohorts.nodes.map(({ size }) => size)).toEqual([40, 68]);
    expect(answer.detectors.nodes).not.toEqual([]);
    expect(new Set(answer.datasets.nodes.map(({ kind }) => kind)).size).toBe(4);
  });

  test('finishes the study that was under way, and runs each analysis again on its stored dataset', async () => {
    const { runs } = await admin.query(
      '{ runs { nodes { id kind settings resultCount flaggedCount dataset { id } analysis { id } } } }',
    );
    const [study, ...earlier] = runs.nodes;
    expect(await admin.finished(study)).toMatchObject({ status: 'SUCCEEDED', dataset: null });
    const plain = earlier.filter(({ analysis }) => !analysis);
    expect(plain).toHaveLength(6);
    for (const { kind, settings, dataset, resultCount, flaggedCount } of plain) {
      const run = await admin.startRun({ kind, settings, datasetId: dataset.id });
      const again = await admin.finished(run);
      expect(again).toMatchObject({ status: 'SUCCEEDED', resultCount });
      // A later release may draw the line a little differently.
      expect(again.flaggedCount > 0).toBe(flaggedCount > 0);
    }
  });
});
