import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';
import { flagsOf } from '../support/review';
import { tutorFiles } from '../support/tutor-logs';

const files = examFiles();
const MARCH = { takenOn: '2026-03-02' };

let earnest, admin, firstRun;
beforeAll(async () => {
  earnest = await startEarnest();
  admin = earnest.admin;
  firstRun = await admin.analyse(files, MARCH);
});
afterAll(() => earnest.stop());

async function rates(by = null, filter = {}) {
  const { flagRates } = await admin.query(
    'query ($by: FlagRateGrouping, $filter: FlagRateFilter) { flagRates(by: $by, filter: $filter) { use month school { id name } results assessed flagged rate low high } }',
    { by, filter },
  );
  return flagRates;
}

const flagCount = async (filter = {}) =>
  (await flagsOf(admin, { ...filter, supported: true })).length;

test("each school's rate has its denominator, its interval, and a list of the same length", async () => {
  const schools = await rates('SCHOOL');
  expect(schools.map(({ assessed }) => assessed)).toEqual([300, 300]);
  for (const { school, flagged, rate, low, high } of schools) {
    expect([flagged, rate]).toEqual([await flagCount({ schoolId: school.id }), flagged / 300]);
    // By definition, Wilson's limits are the proportions at which the score statistic is ±1.96.
    const score = (limit) => (rate - limit) / Math.sqrt((limit * (1 - limit)) / 300);
    expect(score(low)).toBeCloseTo(1.959964, 5);
    expect(score(high)).toBeCloseTo(-1.959964, 5);
  }
});

test('a rerun replaces the counts, and a research run leaves them alone', async () => {
  const run = { kind: 'PREKNOWLEDGE', datasetId: firstRun.dataset.id };
  const strict = await admin.finished(await admin.startRun({ ...run, settings: { fdr: 0.0001 } }));
  expect(strict.flaggedCount).toBeLessThan(firstRun.flaggedCount);
  await admin.finished(await (await earnest.withRole('RESEARCHER')).startRun(run));
  expect(await rates()).toMatchObject([{ results: 600, flagged: strict.flaggedCount }]);
});

test('a second file for the same day counts only its new students again, even if others moved school', async () => {
  const [header, ...rows] = files.responses.trim().split('\n');
  const moved = rows.slice(0, 400).map((row) => row.replace('North', 'East'));
  const late = rows.slice(400, 450).map((row) => `late-${row}`);
  await admin.analyse({ ...files, responses: [header, ...moved, ...late].join('\n') }, MARCH);
  const bySchool = Object.fromEntries(
    (await rates('SCHOOL')).map(({ school, results }) => [school.name, results]),
  );
  expect(bySchool).toEqual({ East: 200, North: 125, South: 325 });
  expect(await rates()).toMatchObject([{ results: 650, flagged: await flagCount() }]);
});

test('a retake is a sitting of its own, in its own month', async () => {
  await admin.analyse(examFiles({ seed: 5 }), { takenOn: '2026-05-31' });
  expect(await rates('MONTH')).toMatchObject([
    { month: '2026-03-01', results: 650 },
    { month: '2026-05-01', results: 600 },
  ]);
  expect(await rates(null, { from: '2026-05-31', to: '2026-05-31' })).toMatchObject([
    { results: 600 },
  ]);
});

test('tutor logs have a rate of their own, and overlapping exports count once', async () => {
  const tutor = { kind: 'TUTOR_LOG', idSource: 'tutor', analysis: { kind: 'GAMING' } };
  await admin.analyse(tutorFiles(), tutor);
  await admin.analyse(tutorFiles({ lessons: 1, seed: 3 }), tutor);
  expect(await rates()).toMatchObject([
    { use: 'GAMING', results: 80, flagged: await flagCount({ kind: 'GAMING' }) },
    { use: 'PREKNOWLEDGE', results: 1250 },
  ]);
});

test("a cohort's rate and its flags, and a student's work, follow the same rule", async () => {
  const externalIds = files.responses
    .split('\n')
    .slice(301, 501)
    .map((row) => row.split(',')[0]);
  const { cohort } = await admin.mutate(
    'mutation ($input: CohortCreateInput!) { cohortCreate(input: $input) { cohort { id } userErrors { message } } }',
    { input: { name: 'Middle', externalIds, idSource: 'default' } },
  );
  const filter = { cohortId: cohort.id };
  expect(await rates(null, filter)).toMatchObject([
    { results: 400, flagged: await flagCount(filter) },
  ]);
  const { students } = await admin.query(
    'query ($externalId: String) { students(filter: { externalId: $externalId, idSource: "default" }) { nodes { work { occurredOn } } } }',
    { externalId: externalIds[0] },
  );
  expect(students.nodes[0].work).toEqual([
    { occurredOn: '2026-05-31' },
    { occurredOn: '2026-03-02' },
  ]);
});
