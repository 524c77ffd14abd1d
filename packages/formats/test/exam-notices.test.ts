import { runAnalysis } from '@earnest/core/analysis';
import { columnValues } from '@earnest/core/common';
import { calibrationAnalysis, preknowledgeAnalysis } from '@earnest/core/exam-analyses';
import { toCsv } from '../src/output';
import { examOf, lines, refusal } from './support/files';

const ITEMS = Array.from({ length: 12 }, (_, at) => `Q${at + 1}`);
const MARKS = lines('item_id,compromised', 'Q10,1', 'Q11,1', 'Q12,1');

/** Students in order of ability, with a fixed scatter. `first` replaces the scores of Q1. */
function responsesOf(count, first?) {
  const score = (student, item) =>
    Number(student / count + 0.5 * Math.sin(student * 12.9898 * (item + 1.3)) > 0.3 + item / 30);
  const row = (student) =>
    ITEMS.map((_, item) => (item === 0 && first ? first(student / count) : score(student, item)));
  return lines(
    ['id', ...ITEMS],
    ...Array.from({ length: count }, (_, student) => [`s${student}`, ...row(student)]),
  );
}

async function analyse(files, analysis = preknowledgeAnalysis) {
  const { exam, notices } = await examOf({ items: MARKS, ...files });
  const output = runAnalysis(analysis, exam);
  const all = {
    ...notices,
    ...Object.fromEntries(output.notices.map(({ code, message }) => [code, message])),
  };
  return { ...output, exam, notices: all };
}

test.each([
  ['everyone got right', () => 1, 'constant-item'],
  ['no one got right', () => 0, 'constant-item'],
  ['is empty', () => '', 'empty-item'],
  [
    'has the wrong key',
    (rank) => Number(rank + 0.3 * Math.sin(rank * 999) < 0.5),
    'negative-slope',
  ],
  [
    'has an unused category',
    (rank) => [0, 1, 3][Math.floor(rank * 300) % 7 === 0 ? 1 : Math.floor(rank * 3)],
    'unused-category',
  ],
])('an item that %s runs with a notice that names it', async (_, first, code) => {
  const { notices, results } = await analyse({ responses: responsesOf(120, first) });
  expect(notices[code]).toMatch(/\bQ1\b/);
  expect(notices).toHaveProperty('small-sample');
  expect(columnValues(results.table, 'status', 'text')).toHaveLength(120);
});

test('a student with no answers keeps their row, with a reason, and no notice names them', async () => {
  const { notices, results } = await analyse({
    responses: `${responsesOf(60)}absentee${','.repeat(12)}\n`,
  });
  const statuses = columnValues(results.table, 'status', 'text');
  expect(statuses).toHaveLength(61);
  expect(statuses[60]).not.toBe('ok');
  expect(notices['no-answers']).toMatch('1 student');
  expect(JSON.stringify(notices)).not.toMatch('absentee');
});

test("calibrate's table reads back as an items file, and then serves a single examinee", async () => {
  const responses = responsesOf(
    120,
    (rank) => [0, 1, 3][Math.floor(rank * 300) % 7 === 0 ? 1 : Math.floor(rank * 3)],
  );
  const items = toCsv((await analyse({ responses }, calibrationAnalysis)).tables.items);
  const logBayesFactors = ({ results }) => columnValues(results.table, 'log_bf', 'number');
  const whole = await analyse({ responses });
  const rows = responses.split('\n');
  const single = await analyse({ responses: lines(rows[0], rows[100]), items });
  expect(logBayesFactors(single)[0]).toBeCloseTo(logBayesFactors(whole)[99], 3);
  expect(single.notices).toHaveProperty('small-cohort');
});

test.each([
  ['no suspect items', 60, 'item_id,compromised\nQ1,0', /compromised/],
  [
    'nothing but suspect items',
    60,
    lines('item_id,compromised', ...ITEMS.map((id) => `${id},1`)),
    /compromised/,
  ],
  ['too few students to calibrate', 8, MARKS, /cannot be calibrated from 8 students/],
])('%s is refused', async (_, count, items, message) => {
  expect(await refusal(analyse({ responses: responsesOf(count), items }))).toMatch(message);
});

test('columns that are items only by their cells are named', async () => {
  const { itemIds, notices } = await examOf({
    responses: lines('id,Part1,female,Q1,Q2,Q3', 'a,1,1,1,1,0', 'b,0,0,0,1,1'),
  });
  expect(itemIds).toEqual(['Part1', 'Q1', 'Q2', 'Q3']);
  expect(notices['guessed-items']).toMatch(/responses: Part1\. /);
});

test('a row of maximum points is no student, and KEY may stand in the first column', async () => {
  const { ids, scores } = await examOf({
    responses: lines('name,id,Q1,Q2', 'Points Possible,,1,1', 'KEY,,A,B', 'Ann,a,A,C'),
  });
  expect([ids, scores]).toEqual([['a'], [[1, 0]]]);
});
