import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Papa from 'papaparse';
import { runCommand } from '../support/command';
import { startEarnest } from '../support/earnest';
import { simulatedFiles } from '../support/simulated-files';

const RUN = `query ($id: ID!) { run(id: $id) { tables { name rows } results(first: 1000) { nodes { flagged values student { externalId } } } } }`;
const TOP_FLAG = `query ($id: ID!) { flags(first: 1, filter: { runId: $id }) { totalCount nodes { use student { externalId } result {
  speedDifference { timeZ } answerChanges { wrongToRight firstWrong } unusualGain { logBfBeyondGrowth }
  sittingEvidence { scoreWithoutSuspect honestChanges otherPriors { logBf } withoutOneItem { itemId logBf } items { score firstScore seconds } } } } } }`;
const folder = mkdtempSync(join(tmpdir(), 'earnest-test-'));
const tableIn = (name) =>
  Papa.parse(readFileSync(join(folder, `${name}.csv`), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  }).data;
const optionsFor = (files) =>
  Object.keys(files).flatMap((role) => (role === 'responses' ? role : [`--${role}`, role]));
// The command blocks this thread, which must then notice connections that the server has closed meanwhile.
const command = (args, files) => setTimeout(20, runCommand(args, files));
let earnest, admin;

beforeAll(async () => {
  earnest = await startEarnest();
  ({ admin } = earnest);
});
afterAll(async () => {
  await earnest.stop();
  rmSync(folder, { recursive: true });
});

test.each([
  ['PREKNOWLEDGE', { times: true }, 'speedDifference'],
  ['ERASURE', { use: 'erasure' }, 'answerChanges'],
  ['GAIN', { use: 'gain' }, 'unusualGain'],
])(
  '%s gives the same results, groups and evidence through the API and the command line',
  async (kind, simulation, ownField) => {
    const files = simulatedFiles(simulation);
    const run = await admin.analyse(files, { name: kind, analysis: { kind } });
    const { rows } = await command(['difference', ...optionsFor(files), '--tables', folder], files);
    const { results, tables } = (await admin.query(RUN, { id: run.id })).run;
    const stored = new Map(results.nodes.map((node) => [node.student.externalId, node]));
    for (const row of rows) {
      expect(stored.get(row.student_id)).toMatchObject({
        flagged: row.flagged === 'true',
        values: { log_bf: expect.closeTo(Number(row.log_bf), 5) },
      });
    }
    const flaggedGroups = (groups) =>
      groups.filter(({ flagged }) => String(flagged) === 'true').map(({ group }) => group);
    const groups = flaggedGroups(tables.find(({ name }) => name === 'groups').rows);
    expect(groups).toContain('School 1 / Class 1');
    expect(groups).toEqual(flaggedGroups(tableIn('groups')));

    const { flags } = await admin.query(TOP_FLAG, { id: run.id });
    const [{ use, student, result }] = flags.nodes;
    const { sittingEvidence: evidence, ...statistics } = result;
    const written = tableIn('flagged_students').find(
      (row) => row.student_id === student.externalId,
    );
    expect([use, flags.totalCount]).toEqual([kind, tableIn('flagged_students').length]);
    expect(Object.keys(statistics).filter((field) => statistics[field])).toEqual([ownField]);
    expect(evidence).toMatchObject({
      scoreWithoutSuspect: expect.closeTo(Number(written.score_without_suspect), 5),
      withoutOneItem: {
        itemId: written.most_influential_item,
        logBf: expect.closeTo(Number(written.log_bf_without_it), 5),
      },
    });
    expect(evidence.items.every(({ seconds }) => seconds > 0)).toBe(kind === 'PREKNOWLEDGE');
    expect(
      evidence.items.filter(({ score, firstScore }) => firstScore === 0 && score === 1),
    ).toHaveLength(result.answerChanges?.wrongToRight ?? 0);
  },
);

test("the study's parts on the queue give the command line's table", async () => {
  const files = simulatedFiles({ prevalence: 0 });
  const settings = { replications: 6, compromisedCounts: [10], advantagedPercents: [10] };
  const run = await admin.analyse(files, {
    name: 'Study',
    analysis: { kind: 'SIMULATION_STUDY', settings },
  });
  const options = [
    '--replications',
    '6',
    '--compromised-counts',
    '[10]',
    '--advantaged-percents',
    '[10]',
  ];
  const [row] = (await command(['study', ...optionsFor(files), ...options], files)).rows;
  expect(run.summary).toMatchObject({
    replications: 6,
    rocAreaBayesFactor: expect.closeTo(Number(row.roc_area_bf), 7),
  });

  const withoutData = await admin.finished(
    await admin.startRun({
      kind: 'SIMULATION_STUDY',
      settings: { ...settings, replications: 1, honestStudents: 500 },
    }),
  );
  expect(withoutData).toMatchObject({
    status: 'SUCCEEDED',
    dataset: null,
    summary: { replications: 1 },
  });
});

test("a run with no flags leaves no earlier run's flagged students in the folder", () => {
  const files = simulatedFiles();
  const difference = (...options) =>
    runCommand(['difference', ...optionsFor(files), '--tables', folder, ...options], files);
  difference();
  expect(tableIn('flagged_students').length).toBeGreaterThan(0);
  difference('--bf-cutoff', '1e99');
  expect(existsSync(join(folder, 'flagged_students.csv'))).toBe(false);
});

test('calibrated items with an unused category are valid as an items file', () => {
  const responses = simulatedFiles({ model: 'gpcm', items: 12, compromised: 4 }).responses.replace(
    /,3(?=\r?$)/gm,
    ',4',
  );
  const items =
    'item_id,compromised\n' +
    Array.from(
      { length: 12 },
      (_, at) => `Q${String(at + 1).padStart(2, '0')},${Number(at > 7)}`,
    ).join('\n');
  const calibrated = runCommand(['calibrate', 'responses', '--items', 'items'], {
    responses,
    items,
  });
  expect(calibrated.rows.at(-1).category_scores).toBe('0 1 2 4');
  const [fitted, supplied] = [items, calibrated.stdout].map((items) =>
    runCommand(['difference', 'responses', '--items', 'items'], { responses, items }).rows.map(
      (row) => Number(row.log_bf),
    ),
  );
  expect(fitted).toHaveLength(600);
  expect(supplied).toEqual(fitted.map((value) => expect.closeTo(value, 4)));
});
