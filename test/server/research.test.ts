import { createHash } from 'node:crypto';
import { ANALYSES } from '@earnest/core/catalogue';
import { until } from '../support/client';
import { startEarnest } from '../support/earnest';
import { having, PRIVATE, researchClient, researchFiles } from '../support/research';
import { tutorFiles } from '../support/tutor-logs';

const QUICK = { diagnostics: false };
const FIGURES = 'summary notices { message } tables { name rows }';

let earnest, admin, researcher, districtRun, dataset, grades, schools, analysis, batch;
beforeAll(async () => {
  earnest = await startEarnest();
  admin = researchClient(earnest.admin);
  researcher = researchClient(await earnest.withRole('RESEARCHER'));
  const files = researchFiles();
  files.items = files.items.trim().replace(/$/gm, ',B').replace(',B', ',key');
  districtRun = await admin.analyse(files, {
    takenOn: '2025-03-01',
    analysis: {
      kind: 'PREKNOWLEDGE',
      settings: { knownCases: 'suspected', groupBy: 'school,class,suspected' },
    },
  });
  dataset = districtRun.dataset;
  grades = [];
  for (const grade of '678')
    grades.push(await researcher.cohort(`Grade ${grade}`, having('grade', grade)));
  schools = (await researcher.query('{ schools { nodes { id } } }')).schools.nodes;
  analysis = await researcher.analysis('PREKNOWLEDGE', QUICK);
  batch = await researcher.run(analysis, dataset, grades);
});
afterAll(() => earnest.stop());

const flagCount = async () => (await admin.query('{ flags { totalCount } }')).flags.totalCount;
const size = async (client, filter) =>
  (
    await client.query('query ($filter: CohortConditionsInput!) { cohortSize(filter: $filter) }', {
      filter,
    })
  ).cohortSize;
const imported = (sent) =>
  until(
    async () =>
      (await admin.query('query ($id: ID!) { dataset(id: $id) { status } }', sent)).dataset
        .status === 'READY',
  );
const pseudonymsOf = async (run) =>
  (await researcher.read(run, 'results(first: 1000) { nodes { pseudonym } }')).results.nodes.map(
    ({ pseudonym }) => pseudonym,
  );
const repeat = async ({ id }) =>
  researcher.finished(
    (
      await researcher.mutate(
        'mutation ($id: ID!) { runRepeat(id: $id) { run { id } userErrors { message } } }',
        { id },
      )
    ).run,
  );
/** The manifest has the run's own id and time. */
async function expectRepeatable(run) {
  const [first, second] = await Promise.all([run, await repeat(run)].map(researcher.bundle));
  expect({ ...second, 'manifest.json': '' }).toEqual({ ...first, 'manifest.json': '' });
}
const compare = async (runs, column) =>
  (
    await researcher.query(
      `query ($runIds: [ID!]!, $column: String) { comparison(runIds: $runIds, column: $column) {
        flagRate { ...M } prevalence { ...M } mean { ...M } overlaps { students } notices { code } } }
      fragment M on Measure { rows { students percentiles estimate { value low high } } combined { value } test { degreesOfFreedom caveat } }`,
      { runIds: runs.map(({ id }) => id), column },
    )
  ).comparison;

describe('cohorts', () => {
  test('a filter needs every condition, and any value within one', async () => {
    expect(grades.map((cohort) => cohort.size)).toEqual([200, 200, 200]);
    const north = { schoolIds: [schools[0].id], ...having('grade', '6', '7').filter };
    expect(await size(researcher, north)).toBe(200);
    // March 2025 is in the school year that starts in 2024.
    expect(await size(admin, { ...north, year: 2024 })).toBe(200);
    expect(await size(admin, { ...north, year: 2025 })).toBe(0);
  });

  test('fewer than 10 students make no cohort, and a researcher is not told how few', async () => {
    const { classes } = await admin.query('{ classes(search: "Tiny") { nodes { id } } }');
    const filter = { classIds: [classes.nodes[0].id] };
    expect(await size(admin, filter)).toBe(7);
    expect(await size(researcher, filter)).toBeNull();
    expect(await size(researcher, { year: 1999 })).toBeNull();
    await expect(admin.cohort('Tiny', { filter })).rejects.toThrow('at least 10 students');
  });

  test("a roster's dated enrolments and attributes count too", async () => {
    const rows = Array.from(
      { length: 25 },
      (_, at) =>
        `r${at},West,${at < 22 ? 11 : 12},2021-09-01,${at < 10 ? '2022-06-30' : '2023-06-30'}`,
    );
    const roster = ['student_id,school,grade,start_date,end_date', ...rows].join('\n');
    const { dataset } = await admin.importFiles(
      { roster },
      { kind: 'ROSTER', name: 'Roster', idSource: 'west' },
    );
    await imported(dataset);
    const schoolIds = [(await admin.query('{ schools { nodes { id } } }')).schools.nodes.at(-1).id];
    const sizes = [2020, 2021, 2022, 2023].map((year) => size(admin, { schoolIds, year }));
    expect(await Promise.all(sizes)).toEqual([0, 25, 15, 0]);
    expect(await size(researcher, { year: 2022, ...having('grade', '11').filter })).toBe(12);
  });

  test('a size counts the students that a run then freezes', async () => {
    const roster = Array.from({ length: 600 }, (_, at) => `KID-${at},6,${at % 2 ? 'a' : 'b'}`);
    const sent = await admin.importFiles(
      { roster: ['student_id,grade,house', ...roster].join('\n') },
      { kind: 'ROSTER', name: 'Houses' },
    );
    await imported(sent.dataset);
    const { classes } = await admin.query('{ classes(search: "Room 1") { nodes { id } } }');
    // The exam's grades stand against the roster's, and the house is known only from the roster.
    const house = having('house', 'a').filter.attributes;
    const cohorts = [
      await admin.cohort('A', {
        filter: { attributes: [...house, ...having('grade', '6').filter.attributes] },
      }),
      await admin.cohort('B', {
        filter: { attributes: house, year: 2024, schoolIds: [schools[1].id] },
      }),
      await admin.cohort('C', {
        filter: { attributes: house, classIds: classes.nodes.map(({ id }) => id) },
      }),
    ];
    const [, ...runs] = await admin.run(analysis, dataset, cohorts);
    expect(cohorts.map((cohort) => cohort.size)).toEqual([100, 150, 148]);
    expect(runs.map((run) => run.resultCount)).toEqual([100, 150, 148]);
  });

  test('an admin lists outside ids and a researcher pseudonyms, and no error echoes one', async () => {
    const externalIds = Array.from({ length: 12 }, (_, at) => `KID-${at}`);
    const pseudonyms = (await pseudonymsOf(batch[1])).slice(0, 11);
    expect((await admin.cohort('By id', { externalIds })).size).toBe(12);
    expect((await researcher.cohort('By pseudonym', { pseudonyms })).size).toBe(11);
    await expect(researcher.cohort('No', { externalIds })).rejects.toThrow('FORBIDDEN');
    await expect(admin.cohort('No', { pseudonyms })).rejects.toThrow('List outside ids');
    await expect(
      researcher.cohort('No', { pseudonyms: Array(10).fill(pseudonyms[0]) }),
    ).rejects.toThrow('at least 10');
    const { message } = await researcher
      .cohort('No', { pseudonyms: [...pseudonyms, 'KID-1'] })
      .catch((error) => error);
    expect(message).toContain('number 12');
    expect(message).not.toMatch(PRIVATE);
  });
});

describe('stored analyses', () => {
  test("common parameters give each student the whole dataset's statistics, and no flag is raised", async () => {
    const before = await flagCount();
    const lenient = await admin.analysis('PREKNOWLEDGE', { ...QUICK, bfCutoff: 1 });
    const [whole, common] = await admin.run(lenient, dataset, [grades[0]]);
    const [own] = await admin.run(lenient, dataset, [grades[0]], { itemParameters: 'PER_COHORT' });
    const abilities = async (run) =>
      new Map(
        (
          await researcher.read(run, 'results(first: 1000) { nodes { pseudonym values } }')
        ).results.nodes.map(({ pseudonym, values }) => [pseudonym, values.theta]),
      );
    const reference = await abilities(whole);
    const largestGap = async (run) =>
      Math.max(
        ...[...(await abilities(run))].map(([who, theta]) => Math.abs(theta - reference.get(who))),
      );
    expect([whole, common, own].map((run) => run.resultCount)).toEqual([600, 200, 200]);
    expect(await largestGap(common)).toBeLessThan(1e-9);
    expect(await largestGap(own)).toBeGreaterThan(0.01);
    expect(whole.flaggedCount).toBeGreaterThan(before);
    expect(await flagCount()).toBe(before);
  });

  test('changed settings add a version, and an earlier one can still be run', async () => {
    const stored = await researcher.analysis('CALIBRATION', { model: 'rasch' });
    const update = async (settings) =>
      (
        await researcher.mutate(
          'mutation ($id: ID!, $settings: JSON) { analysisUpdate(id: $id, input: { settings: $settings }) { analysis { versions { version } } userErrors { message } } }',
          { id: stored.id, settings },
        )
      ).analysis.versions.length;
    expect(await update({ model: 'rasch' })).toBe(1);
    expect(await update({ model: '2pl' })).toBe(2);
    await expect(update({ model: '9pl' })).rejects.toThrow('settings are not valid');
    for (const [version, model] of [
      [1, 'rasch'],
      [null, '2pl'],
    ]) {
      const [run] = await researcher.run(stored, dataset, [grades[0]], { version });
      expect(await researcher.read(run, 'status settings')).toEqual({
        status: 'SUCCEEDED',
        settings: { model },
      });
    }
  });

  test('cohort runs fail with the run that fits their parameters', async () => {
    const failed = await researcher.run(await researcher.analysis('GAIN'), dataset, grades);
    expect(failed.map(({ status }) => status)).toEqual(Array(4).fill('FAILED'));
    expect(failed[1].error).toMatch(/common item parameters failed. Gains need two sittings/);
  });

  test.each([
    ['ERASURE', 'erasure'],
    ['GAIN', 'gain'],
  ])('%s runs over cohorts with common parameters', async (kind, use) => {
    const files = researchFiles({ use, advantage: 4 });
    const whole = await admin.analyse(files, {
      name: kind,
      takenOn: '2025-03-01',
      analysis: { kind },
    });
    const stored = await researcher.analysis(kind);
    const [, ...runs] = await researcher.run(stored, whole.dataset, grades);
    const statistics = async (run) =>
      (
        await researcher.read(run, 'results(first: 1000) { nodes { pseudonym values } }')
      ).results.nodes.map(({ pseudonym, values }) => [pseudonym, values.slr]);
    const inCohorts = (await Promise.all(runs.map(statistics))).flat();
    expect(runs.map(({ resultCount }) => resultCount)).toEqual([200, 200, 200]);
    expect(inCohorts.filter(([, slr]) => slr > 0).length).toBeGreaterThan(20);
    expect(inCohorts.sort()).toEqual(
      (await statistics(whole)).sort().map(([who, slr]) => [who, slr && expect.closeTo(slr, 6)]),
    );
    const { flagRate, mean } = await compare(runs, 'slr');
    expect(whole.flaggedCount).toBeGreaterThan(0);
    expect(
      flagRate.rows.reduce((sum, { estimate, students }) => sum + estimate.value * students, 0),
    ).toBeCloseTo(whole.flaggedCount, 9);
    expect(mean.test.degreesOfFreedom).toBe(2);
    await expectRepeatable(runs[0]);
  });

  test('every kind can be stored, and the studies run over cohorts and export a bundle', async () => {
    for (const { kind } of ANALYSES) await researcher.analysis(kind);
    const study = await researcher.analysis('SIMULATION_STUDY', {
      replications: 1,
      honestStudents: 100,
      advantagedPercents: [10],
      compromisedCounts: [10],
    });
    const log = await admin.analyse(tutorFiles({ problems: 5 }), {
      kind: 'TUTOR_LOG',
      name: 'Tutor',
      analysis: { kind: 'GAMING' },
    });
    await expect(researcher.run(analysis, log.dataset, grades)).rejects.toThrow(
      'Fewer than 10 students of',
    );
    const pseudonyms = [...new Set(await pseudonymsOf(log))].slice(0, 35);
    const tutored = [await researcher.cohort('Tutored', { pseudonyms })];
    const [gaming] = await researcher.run(
      await researcher.analysis('GAMING'),
      log.dataset,
      tutored,
    );
    const [transfer] = await researcher.run(
      await researcher.analysis('GAMING_TRANSFER'),
      log.dataset,
      tutored,
    );
    const studies = [
      ...(await researcher.run(study, dataset, [grades[0]])),
      ...(await researcher.run(study, null, [])),
    ];
    for (const run of [gaming, transfer, ...studies]) {
      expect(run).toMatchObject({ status: 'SUCCEEDED' });
      expect((await researcher.bundle(run))['methods.md']).not.toMatch(/undefined|NaN/);
    }
    for (const run of [gaming, transfer, studies[1]]) await expectRepeatable(run);
    const { flagRate, prevalence, overlaps } = await compare([gaming, log]);
    expect(flagRate.rows.map(({ students }) => students)).toEqual([35, 40]);
    expect([prevalence, overlaps]).toEqual([null, [{ students: 35 }]]);
    expect((await compare([transfer])).flagRate).toBeNull();
  });
});

describe('comparison', () => {
  test('agrees with the results, and counts a student in two cohorts once', async () => {
    const north = await researcher.cohort('North', { filter: { schoolIds: [schools[0].id] } });
    const [, northRun] = await researcher.run(analysis, dataset, [north]);
    const runs = [...batch.slice(1), northRun];
    const { flagRate, prevalence, mean, overlaps } = await compare(runs, 'theta');
    const flaggedInGrades = flagRate.rows
      .slice(0, 3)
      .reduce((sum, { estimate, students }) => sum + estimate.value * students, 0);
    expect(flaggedInGrades).toBeCloseTo(batch[0].flaggedCount, 9);
    // The two actions each fitted a threshold.
    expect(flagRate.test.caveat).toContain('own threshold');
    expect(overlaps).toEqual(Array(3).fill({ students: 100 }));
    expect(flagRate.test.degreesOfFreedom).toBe(3);
    const { results } = await researcher.read(
      batch[0],
      'results(first: 1000) { nodes { values } }',
    );
    expect(mean.combined.value).toBeCloseTo(
      results.nodes.reduce((sum, { values }) => sum + values.theta, 0) / 600,
      9,
    );
    // The simulation gave 8% an advantage.
    expect(Math.abs(prevalence.combined.value - 0.08)).toBeLessThan(0.03);
    // The whole dataset is the three grades together, so it adds nothing to test.
    expect((await compare(batch)).flagRate.test).toEqual({ degreesOfFreedom: 2, caveat: null });
    await expect(compare(runs, 'name')).rejects.toThrow('Choose from');
  });
});

describe('privacy', () => {
  test("an attribute that is not allowed stays out of a researcher's filters, settings and tables", async () => {
    await expect(researcher.cohort('No', having('support', 'sensitive-yes'))).rejects.toThrow(
      'only these attributes',
    );
    for (const settings of [{ knownCases: 'suspected' }, { groupBy: 'school, Support' }]) {
      await expect(researcher.analysis('PREKNOWLEDGE', settings)).rejects.toThrow(
        'only these attributes',
      );
      await expect(
        researcher.startRun({ kind: 'PREKNOWLEDGE', datasetId: dataset.id, settings }),
      ).rejects.toThrow('only these');
    }
    expect(await researcher.query('{ studentAttributes { name } }')).toEqual({
      studentAttributes: [{ name: 'grade' }],
    });
    const whole = JSON.stringify(await admin.read(districtRun, FIGURES));
    for (const text of [
      'sensitive-yes',
      '"key"',
      'known_scatter',
      'Tiny',
      'Flags fall far more often',
    ])
      expect(whole).toContain(text);
    for (const seen of [
      await researcher.read(districtRun, FIGURES),
      await admin.bundle(districtRun),
    ]) {
      expect(JSON.stringify(seen)).not.toMatch(PRIVATE);
      expect(JSON.stringify(seen)).not.toMatch(/known_|\bkey\b|Tiny|Flags fall far more often/);
    }
  });

  test('a small class cannot be recovered by subtracting the others from its school', async () => {
    const { tables } = await researcher.read(districtRun, FIGURES);
    const { rows } = tables.find(({ name }) => name === 'groups');
    expect(new Set(rows.map(({ attribute }) => attribute))).toEqual(new Set(['school', 'class']));
    const classesIn = (school) =>
      rows.filter(({ group }) => group.startsWith(`${school} / `)).length;
    expect([classesIn('North'), classesIn('South')]).toEqual([3, 4]);
  });

  test('withdrawing an attribute hides the cohorts that use it, with their runs', async () => {
    await expect(researcher.allow(['support'])).rejects.toThrow('FORBIDDEN');
    await admin.allow(['grade', 'support']);
    const cohort = await researcher.cohort('Supported', having('support', 'sensitive-yes'));
    const [, run] = await researcher.run(analysis, dataset, [cohort]);
    const { bundlePath } = await researcher.read(run, 'bundlePath');
    await admin.allow(['grade']);
    expect(await researcher.query('query ($id: ID!) { cohort(id: $id) { id } }', cohort)).toEqual({
      cohort: null,
    });
    expect(await researcher.read(run, 'id')).toBeNull();
    await expect(compare([run])).rejects.toThrow('no such run');
    await expect(repeat(run)).rejects.toThrow('no such finished run');
    await expect(researcher.run(analysis, dataset, [cohort])).rejects.toThrow('no such cohort');
    for (const path of [bundlePath, bundlePath.replace('bundle.zip', 'results.csv')])
      expect((await researcher.fetch(path)).status).toBe(404);
    expect(await admin.read(run, 'resultCount')).toEqual({ resultCount: run.resultCount });
  });

  test('neither a rare value nor two filters a few students apart can single anyone out', async () => {
    await admin.allow(['grade', 'track']);
    await expect(researcher.cohort('No', having('track', 'solo', 'usual'))).rejects.toThrow(
      '10 or more students share',
    );
    const usual = having('track', 'usual');
    const allBut3 = await researcher.cohort('Usual', usual);
    await expect(researcher.run(analysis, dataset, [allBut3])).rejects.toThrow(
      'from the whole dataset by only a few',
    );
    const attributes = [...usual.filter.attributes, ...having('grade', '6').filter.attributes];
    const gradeBut1 = await researcher.cohort('Usual 6', { filter: { attributes } });
    await expect(researcher.run(analysis, dataset, [gradeBut1])).rejects.toThrow(
      /differs from ..Grade 6.. by only a few/,
    );
  });

  test("a failed import's message does not reach a researcher through its run", async () => {
    const run = await admin.analyse(
      { responses: 'student_id,Q1,Q2\nKID-1,1,0\nKID-1,0,1\n' },
      { name: 'Broken' },
    );
    expect(run.error).toContain('responses.csv, row 3');
    expect(JSON.stringify(await researcher.read(run, 'error dataset { error }'))).not.toContain(
      '.csv',
    );
  });

  test('a run on fewer than 10 students shows a researcher no figures', async () => {
    const { responses } = researchFiles({ students: 8, items: 4, compromised: 2 });
    const items = responses
      .split('\n')[0]
      .split(',')
      .slice(-4)
      .map((id, at) => `${id},${at % 2},1,0`);
    const run = await admin.analyse(
      { responses, items: ['item_id,compromised,a,b', ...items].join('\n') },
      { name: 'Small', idSource: 'small' },
    );
    expect(run.summary.students).toBe(8);
    expect(
      await researcher.read(run, 'summary flaggedCount tables { name } notices { code }'),
    ).toEqual({ flaggedCount: null, summary: null, tables: [], notices: [{ code: 'suppressed' }] });
    expect((await compare([run])).flagRate).toBeNull();
    await expect(researcher.bundle(run)).rejects.toThrow('too few students');
  });
});

describe('reproducibility', () => {
  test('the bundle holds the results in pseudonym order, with hashes that match', async () => {
    const { 'manifest.json': text, ...files } = await researcher.bundle(batch[1]);
    const sha256 = (content) => createHash('sha256').update(content).digest('hex');
    const manifest = JSON.parse(text);
    expect(manifest.sha256).toEqual(
      Object.fromEntries(Object.entries(files).map(([name, content]) => [name, sha256(content)])),
    );
    expect(manifest.datasets[0].files).toContainEqual(
      expect.objectContaining({ sha256: sha256(researchFiles().responses) }),
    );
    expect(manifest.cohort).toEqual({ name: 'Grade 6', students: 200 });
    const rows = files['results.csv'].trim().split('\n').slice(1);
    expect(rows.map((row) => row.split(',')[0])).toEqual((await pseudonymsOf(batch[1])).sort());
    expect(JSON.parse(files['parameters.json']).items).toHaveLength(40);
    expect(files['methods.md']).toMatch(/200 students.*on the whole dataset.*Behaviormetrika/s);
  });

  test('a repeat gives identical files, even after the cohort has changed', async () => {
    const [own] = await researcher.run(analysis, dataset, [grades[0]], {
      itemParameters: 'PER_COHORT',
    });
    // A second test in the same school year puts every student in grade 6.
    const files = researchFiles({ seed: 2 });
    files.responses = files.responses.replace(/,[78],sensitive/g, ',6,sensitive');
    await admin.analyse(files, { name: 'Geometry', takenOn: '2025-04-01' });
    expect(await size(researcher, having('grade', '6').filter)).toBeGreaterThanOrEqual(600);
    for (const run of [batch[1], own]) await expectRepeatable(run);
  });

  test('a filter with no year is read in the school year of the dataset', async () => {
    const files = researchFiles({ seed: 3 });
    files.responses = files.responses.replace(
      /,([678]),sensitive/g,
      (_, grade) => `,${Number(grade) + 1},sensitive`,
    );
    const next = await admin.analyse(files, { name: 'Next year', takenOn: '2026-03-01' });
    const [, run] = await researcher.run(analysis, next.dataset, [grades[1]]);
    expect(await pseudonymsOf(run)).toEqual(await pseudonymsOf(batch[1]));
  });
});

test('small runs over cohorts do not wait behind a large study', async () => {
  const study = await admin.startRun({ kind: 'SIMULATION_STUDY', settings: { replications: 500 } });
  await until(async () => (await admin.read(study, 'status')).status === 'RUNNING');
  const runs = await researcher.run(analysis, dataset, grades);
  expect(new Set(runs.map(({ status }) => status))).toEqual(new Set(['SUCCEEDED']));
  expect((await admin.read(study, 'progress')).progress).toBeLessThan(0.5);
  await admin.mutate(
    'mutation ($id: ID!) { runCancel(id: $id) { userErrors { message } } }',
    study,
  );
});

// Last, since it leaves the server without a worker.
test('cohort runs are cancelled with the run that fits their parameters', async () => {
  await earnest.process.stop();
  await earnest.start(['--threads', '0']);
  const client = researchClient(await earnest.withRole('RESEARCHER'));
  const runs = await client.start(analysis, dataset, grades);
  const statuses = () =>
    Promise.all(runs.map(async (run) => (await client.read(run, 'status')).status));
  const cancel = (run) =>
    client.mutate('mutation ($id: ID!) { runCancel(id: $id) { userErrors { message } } }', run);
  await cancel(runs[1]);
  expect(await statuses()).toEqual(['QUEUED', 'CANCELLED', 'QUEUED', 'QUEUED']);
  await cancel(runs[0]);
  expect(await statuses()).toEqual(Array(4).fill('CANCELLED'));
});
