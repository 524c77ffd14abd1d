import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import Papa from 'papaparse';
import { EXAMPLES } from '../../apps/web/src/features/explorer/examples';
import { runCommand } from '../support/command';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

const files = examFiles({ students: 1100 });
const folder = mkdtempSync(join(tmpdir(), 'earnest-test-'));
let earnest, program;

beforeAll(async () => {
  earnest = await startEarnest();
  program = await earnest.withRole('PROGRAM');
  for (const [role, text] of Object.entries(files))
    writeFileSync(join(folder, `${role}.csv`), text);
  symlinkSync(resolve('examples'), join(folder, 'examples'));
});
afterAll(async () => {
  await earnest.stop();
  rmSync(folder, { recursive: true });
});

function shell(script) {
  const EARNEST_TOKEN = program.headers.Authorization.replace('Bearer ', '');
  const env = { ...process.env, EARNEST_URL: earnest.url, EARNEST_TOKEN, no_proxy: '127.0.0.1' };
  return execFileSync('sh', ['-ec', script], { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
}

test('the Python client pages through every result, as the command line gives them', () => {
  const output = shell('python3 examples/analyse_exam.py responses.csv items.csv');
  const printed = Papa.parse(output, { header: true, skipEmptyLines: true }).data;
  const { rows } = runCommand(['difference', 'responses', '--items', 'items'], files);
  const brief = (row) => [row.student_id, row.status, row.flagged.toLowerCase()].join();
  expect(printed).toHaveLength(1100);
  expect(printed.map(brief).sort()).toEqual(rows.map(brief).sort());
  expect(() => shell('python3 examples/analyse_exam.py items.csv responses.csv')).toThrow(/\.csv/);
});

test('every example in the guide works, in order', async () => {
  const blocks = [...readFileSync('docs/api.md', 'utf8').matchAll(/^```(\w*)\n([^]*?)^```/gm)];
  const known = {};
  const answers = [];
  for (const [, language, code] of blocks) {
    const filled = code.replace(/[A-Z_]+_ID\b|EXPORT_PATH/g, (name) => known[name]);
    expect(['sh', 'graphql']).toContain(language);
    if (language === 'sh') {
      const output = shell(filled);
      expect(output).not.toContain('"errors"');
      for (const [, id, name] of output.matchAll(/"id":"(.*?)","name":"(\w+)/g))
        known[`${name.toUpperCase()}_UPLOAD_ID`] = id;
      continue;
    }
    const data = await program.query(filled);
    answers.push(data);
    for (const value of Object.values(data)) {
      expect(value).not.toBeNull();
      expect(value.userErrors ?? []).toEqual([]);
    }
    known.EXPORT_PATH ??= data.run?.exportPath;
    if (!data.datasetImport) continue;
    const { run, dataset } = data.datasetImport;
    Object.assign(known, { RUN_ID: run.id, DATASET_ID: dataset.id });
    await program.finished(run);
  }
  expect(answers.find(({ run }) => run?.score).run.score.posterior).toBeLessThan(0.5);
  expect(answers.at(-1).run.results.nodes).toHaveLength(1);
  expect(readFileSync(join(folder, 'results.csv'), 'utf8')).toMatch(/^student_id,status,theta_1/);
});

test("every query in the researchers' guide works, in order", async () => {
  const researcher = await earnest.withRole('RESEARCHER');
  const [find, save, start, compare, ...others] = readFileSync('docs/researchers.md', 'utf8').match(
    /(?<=^```graphql\n)[^`]*/gm,
  );
  const send = (query, things) =>
    researcher.query(query.replace(/\b([A-Z_]+)_ID\b/g, (_, name) => things[name].id));
  const { datasets, schools } = await send(find, {});
  const [FIRST_SCHOOL, SECOND_SCHOOL] = schools.nodes;
  const { first, second, analysisCreate } = await send(save, { FIRST_SCHOOL, SECOND_SCHOOL });
  const { analysisRun } = await send(start, {
    ANALYSIS: analysisCreate.analysis,
    DATASET: datasets.nodes.at(-1),
    FIRST_COHORT: first.cohort,
    SECOND_COHORT: second.cohort,
  });
  const [, FIRST_RUN, SECOND_RUN] = await Promise.all(
    analysisRun.runs.map((run) => researcher.finished(run)),
  );
  const { prevalence } = (await send(compare, { FIRST_RUN, SECOND_RUN })).comparison;
  expect(prevalence.rows.map(({ run }) => run.cohort.name)).toEqual([
    'First school',
    'Second school',
  ]);
  expect(prevalence.test.pValue).toBeGreaterThan(0);
  expect(others).toEqual([]);
});

test.each(EXAMPLES)("the explorer's example works: $title", async ({ query, variables }) => {
  expect((await program.request(query, variables)).errors).toBeUndefined();
});
