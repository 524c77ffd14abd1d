import { runCommand } from '../support/command';
import { startEarnest } from '../support/earnest';
import { tutorFiles } from '../support/tutor-logs';

const files = tutorFiles();
const command = (...args) =>
  runCommand(['gaming', ...args], { 'log.csv': files.log, 'seen.csv': files.observations });
const TUTOR_LOG = { kind: 'TUTOR_LOG', name: 'Tutor', analysis: { kind: 'GAMING' } };
const RESULTS = `query ($id: ID!) { run(id: $id) { results(first: 100) { nodes { flagged gamingRate values student { externalId } lesson { name } } } } }`;

let earnest, admin, run;
beforeAll(async () => {
  earnest = await startEarnest();
  admin = earnest.admin;
  // Three exports that overlap. The last brings the observations.
  const [header, ...rows] = files.log.trim().split('\n');
  const timeOf = (row) => row.split(',')[2].slice(11);
  const part = (keeps) => [header, ...rows.filter((row) => keeps(timeOf(row)))].join('\n');
  await admin.analyse({ log: part((time) => time < '09:15') }, TUTOR_LOG);
  await admin.analyse({ log: part((time) => time > '09:10') }, TUTOR_LOG);
  run = await admin.analyse(
    { log: part((time) => time < '09:11'), observations: files.observations },
    TUTOR_LOG,
  );
});
afterAll(() => earnest.stop());

async function expectResultsOf({ id }, { rows }) {
  const { nodes } = (await admin.query(RESULTS, { id })).run.results;
  expect(rows.some((row) => row.flagged === 'true')).toBe(true);
  expect(
    nodes
      .map((node) => [
        node.student.externalId,
        node.lesson.name,
        node.values.actions,
        node.flagged,
        node.gamingRate,
      ])
      .sort(),
  ).toEqual(
    rows.map((row) => [
      row.student_id,
      row.lesson,
      Number(row.actions),
      row.flagged === 'true',
      row.gaming_rate ? expect.closeTo(Number(row.gaming_rate), 5) : null,
    ]),
  );
}

test('overlapping exports give what the command gives for the whole log', () =>
  expectResultsOf(run, command('detect', 'log.csv')));

test('a flag has the actions behind it, and its lesson the rates by skill', async () => {
  const { flags } = await admin.query(`{ flags(first: 1, filter: { kind: GAMING }) { nodes {
    result { gamingRate gamingEvidence { signals { name } actions { gaming } } }
    lesson { gaming { actions gamingRate skills { actions gamingRate } } } } } }`);
  const [{ result, lesson }] = flags.nodes;
  const { actions, signals } = result.gamingEvidence;
  expect(actions.filter(({ gaming }) => gaming === 1).length / actions.length).toBeCloseTo(
    result.gamingRate,
    5,
  );
  expect(signals.length).toBeGreaterThan(0);
  const gamed = lesson.gaming.skills.reduce(
    (sum, skill) => sum + skill.actions * skill.gamingRate,
    0,
  );
  expect(gamed / lesson.gaming.actions).toBeCloseTo(lesson.gaming.gamingRate, 8);
});

test("a researcher cannot read a student's actions", async () => {
  const researcher = await earnest.withRole('RESEARCHER');
  const { data, errors } = await researcher.request(
    'query ($id: ID!) { run(id: $id) { results(first: 5) { nodes { gamingEvidence { longSteps } } } } }',
    { id: run.id },
  );
  expect(errors[0].extensions.code).toBe('FORBIDDEN');
  expect(JSON.stringify(data)).not.toContain('longSteps');
});

test('a trained detector is stored, studied, exported, imported and used', async () => {
  const finish = async (kind, settings) =>
    admin.finished(await admin.startRun({ kind, settings, datasetId: run.dataset.id }));
  await finish('GAMING_TRAINING');
  const study = await finish('GAMING_TRANSFER');
  const transfer = command('transfer', 'log.csv', '--observations', 'seen.csv');
  const heldOut = transfer.rows.filter(
    (row) => row.design === 'leave-one-out' && row.held_out === 'true',
  );
  expect(study.summary.heldOutCorrelation).toBeCloseTo(
    (Number(heldOut[0].correlation) + Number(heldOut[1].correlation)) / 2,
    2,
  );
  expect(transfer.stderr).toContain('Tables 2 to 4');

  const [trained] = (
    await admin.query('{ detectors { nodes { name version file transferRun { id } } } }')
  ).detectors.nodes;
  expect(trained).toMatchObject({ name: 'Tutor', version: 1, transferRun: { id: study.id } });
  const importDetector = (file) =>
    admin.mutate(
      'mutation ($file: String!) { detectorImport(input: { name: "Tutor", file: $file }) { detector { version definition } userErrors { message } } }',
      { file },
    );
  await expect(importDetector('{}')).rejects.toThrow(/not a detector/);
  const { detector } = await importDetector(trained.file);
  expect(detector.version).toBe(2);
  await expectResultsOf(
    await finish('GAMING', { detector: detector.definition }),
    runCommand(['gaming', 'detect', 'log.csv', '--detector', 'd.json'], {
      'log.csv': files.log,
      'd.json': trained.file,
    }),
  );
});

test('observations that match nobody stop the import', async () => {
  const failed = await admin.analyse(
    { ...files, observations: files.observations.replaceAll('S0', 'T0') },
    TUTOR_LOG,
  );
  expect(failed.error).toMatch(/No observation matches/);
});

test('a table of coded clips trains the same detector as the command', async () => {
  const clips = Array.from({ length: 600 }, (_, at) => {
    const [pause, hints] = [(at * 7) % 23, (at * 5) % 4];
    return `C${at % 29},${pause},${hints},${Number(pause < 2 * hints || at % 50 === 0)}`;
  });
  const features = ['student,pause,hints,label', ...clips].join('\n');
  const { summary } = await admin.analyse(
    { features },
    { kind: 'FEATURE_TABLE', name: 'Clips', analysis: { kind: 'FEATURE_TRAINING' } },
  );
  const { stdout } = runCommand(['gaming', 'train', 'clips.csv', '--feature-table'], {
    'clips.csv': features,
  });
  expect(summary.formula).toBe(JSON.parse(stdout).formula);
  expect(summary.heldOutRowAuc).toBeGreaterThan(0.85);
});
