import { until } from '../support/client';
import { runCommand } from '../support/command';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

const files = examFiles();
const FLAGS = `query ($filter: FlagFilter) { flags(first: 1000, filter: $filter) {
  totalCount nodes { id status supported student { externalId } events { type } } } }`;
let earnest, admin, run;

beforeAll(async () => {
  earnest = await startEarnest();
  ({ admin } = earnest);
  run = await admin.analyse(files, { takenOn: '2026-05-04' });
});
afterAll(() => earnest.stop());

test('stored results and flags are those of the command line', async () => {
  const { rows } = runCommand(['difference', 'responses', '--items', 'items'], files);
  const { run: found } = await admin.query(
    'query ($id: ID!) { run(id: $id) { results(first: 1000) { nodes { flagged posterior student { externalId } scoreDifference { logBf } } } } }',
    { id: run.id },
  );
  const stored = new Map(found.results.nodes.map((node) => [node.student.externalId, node]));
  expect(stored.size).toBe(600);
  for (const row of rows) {
    expect(stored.get(row.student_id)).toMatchObject({
      flagged: row.flagged === 'true',
      posterior: expect.closeTo(Number(row.posterior), 6),
      scoreDifference: { logBf: expect.closeTo(Number(row.log_bf), 6) },
    });
  }
  const flagged = rows.filter((row) => row.flagged === 'true').map((row) => row.student_id);
  const { flags } = await admin.query(FLAGS, { filter: { kind: 'SCORE_DIFFERENCE' } });
  expect(flagged.length).toBeGreaterThan(5);
  expect(flags.nodes.map((flag) => flag.student.externalId).sort()).toEqual(flagged.sort());
});

test("a flag's evidence adds up to the student's own answers", async () => {
  const { flags } = await admin.query(
    '{ flags(first: 1) { nodes { student { externalId name } school { name } result { sittingEvidence { secure { score maxScore } suspect { score maxScore expectedScore } } } } } }',
  );
  const [{ student, school, result }] = flags.nodes;
  const [, name, schoolName, , ...scores] = files.responses
    .split('\n')
    .find((line) => line.startsWith(student.externalId))
    .split(',');
  const { secure, suspect } = result.sittingEvidence;
  expect([student.name, school.name]).toEqual([name, schoolName]);
  expect([secure.maxScore, suspect.maxScore]).toEqual([30, 20]);
  expect(secure.score + suspect.score).toBe(scores.filter((score) => score === '1').length);
  expect(suspect.score).toBeGreaterThan(suspect.expectedScore);
});

test('paging forwards and backwards visits every flag once', async () => {
  const all = (await admin.query(FLAGS)).flags.nodes.map(({ id }) => id);
  for (const [size, from, cursor, more] of [
    ['first', 'after', 'endCursor', 'hasNextPage'],
    ['last', 'before', 'startCursor', 'hasPreviousPage'],
  ]) {
    const pages = [];
    for (let info = { [more]: true }; info[more];) {
      const { flags } = await admin.query(
        `query ($at: String) { flags(${size}: 4, ${from}: $at) { nodes { id } pageInfo { ${cursor} ${more} } } }`,
        { at: info[cursor] },
      );
      pages.push(flags.nodes.map(({ id }) => id));
      info = flags.pageInfo;
    }
    expect((size === 'last' ? pages.reverse() : pages).flat()).toEqual(all);
  }
});

test('the same files twice are one dataset', async () => {
  expect((await admin.importFiles(files)).dataset.id).toBe(run.dataset.id);
});

test('a rerun adds evidence to the same flags, and says which it no longer supports', async () => {
  const before = (await admin.query(FLAGS)).flags.nodes;
  const rerun = (settings) =>
    admin
      .startRun({ kind: 'PREKNOWLEDGE', datasetId: run.dataset.id, settings })
      .then(admin.finished);
  await rerun({});
  await rerun({ bfCutoff: 1e30 });
  const after = (await admin.query(FLAGS)).flags.nodes;
  expect(after.map(({ id }) => id).sort()).toEqual(before.map(({ id }) => id).sort());
  for (const flag of after) {
    expect(flag).toMatchObject({
      status: 'OPEN',
      supported: false,
      events: ['RAISED', 'EVIDENCE_ADDED', 'NO_LONGER_SUPPORTED'].map((type) => ({ type })),
    });
  }
});

test('a retake has its own flags, and another id source its own students', async () => {
  const count = async () => {
    const { flags, students } = await admin.query(
      '{ flags { totalCount } students { totalCount } }',
    );
    return [flags.totalCount, students.totalCount];
  };
  const [flags] = await count();
  await admin.analyse({ ...files, items: `${files.items}\n` }, { takenOn: '2026-09-01' });
  expect(await count()).toEqual([2 * flags, 600]);
  await admin.analyse(files, { idSource: 'another program' });
  expect(await count()).toEqual([3 * flags, 1200]);
});

test('a bad file fails with its place, and stores nothing', async () => {
  const lines = files.responses.replaceAll('S0', 'BAD0').split('\n');
  lines[40] = lines[40].replace(/\d$/, 'maybe');
  const failed = await admin.analyse({ ...files, responses: lines.join('\n') }, { name: 'Broken' });
  expect(failed).toMatchObject({
    status: 'FAILED',
    error: expect.stringMatching(/responses\.csv, row 41, column "Q50"/),
  });
  const { students, tests } = await admin.query(
    '{ students(filter: { search: "BAD" }) { totalCount } tests { nodes { name } } }',
  );
  expect(students.totalCount).toBe(0);
  expect(tests.nodes).toEqual([{ name: 'Algebra' }]);
});

test('bad settings are refused before anything is queued', async () => {
  const { runStart } = await admin.query(
    'mutation ($id: ID!) { runStart(input: { kind: PREKNOWLEDGE, datasetId: $id, settings: { fdr: 2 } }) { run { id } userErrors { code message } } }',
    { id: run.dataset.id },
  );
  expect(runStart).toEqual({
    run: null,
    userErrors: [{ code: 'INVALID', message: expect.stringContaining('fdr') }],
  });
});

test('a run shows no result until it has them all, and none if it is cancelled', async () => {
  const { run: large } = await admin.importFiles(examFiles({ students: 20_000, seed: 2 }), {
    name: 'Large',
    analysis: { kind: 'PREKNOWLEDGE' },
  });
  const read = async () =>
    (
      await admin.query('query ($id: ID!) { run(id: $id) { status results { totalCount } } }', {
        id: large.id,
      })
    ).run;
  expect(
    (await until(async () => ((await read()).status === 'RUNNING' ? read() : null))).results
      .totalCount,
  ).toBe(0);
  await admin.mutate('mutation ($id: ID!) { runCancel(id: $id) { userErrors { message } } }', {
    id: large.id,
  });
  // The lane is free again only once the cancelled job has let go.
  await admin.finished(await admin.startRun({ kind: 'CALIBRATION', datasetId: run.dataset.id }));
  expect(await read()).toEqual({ status: 'CANCELLED', results: { totalCount: 0 } });
  expect((await admin.query(FLAGS, { filter: { runId: large.id } })).flags.totalCount).toBe(0);
});
