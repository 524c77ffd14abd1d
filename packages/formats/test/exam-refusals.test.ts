import { examOf, lines, refusal } from './support/files';

const WIDE = lines('student_id,Q1,Q2,Q3', 'a,1,0,1', 'b,0,1,1', 'c,0,0,0', 'd,1,1,0');
const withCell = (cell) => WIDE.replace('b,0,1', `b,0,${cell}`);
const timesOf = (cell) =>
  lines(
    'id;Q1;Q2;Q3',
    ...['a', 'b', 'c', 'd'].map((id, at) =>
      [id, ...[1, 2, 3].map((item) => cell(at * 3 + item))].join(';'),
    ),
  );
const LOG = lines('Anon Student Id\tTime\tProblem Name\tStep Name\tOutcome', 'a\t1\tp\ts\tCORRECT');

test.each([
  ...['9', '99', '-9', '999', '2', '?'].map((code) => [
    `the stray code ${code}`,
    { responses: withCell(code) },
    /responses.csv, row 3, column "Q2": .*missing-codes/,
  ]),
  [
    'a code in many cells, beside keys',
    { responses: WIDE.replaceAll(',0\n', ',9\n'), items: 'item,key\nQ1,2\nQ2,3\nQ3,1' },
    /row 4, column "Q3": "9" stands out/,
  ],
  [
    'a code among partial credit',
    { responses: lines('id,Q1,Q2', 'a,0,3', 'b,2,1', 'c,9,2') },
    /row 4, column "Q1": "9"/,
  ],
  [
    'a code in a long file',
    { responses: lines('id,item,score', 'a,Q1,0', 'a,Q2,1', 'b,Q1,9') },
    /row 4, column "score": "9"/,
  ],
  [
    'a score that the parameters lack',
    { responses: withCell('2'), items: 'item,a,b\nQ2,1,0' },
    /"2" stands out from this item's 2 score/,
  ],
  [
    'a rare 2 on every item',
    {
      responses: lines(
        'id,Q1,Q2',
        ...Array.from({ length: 40 }, (_, at) =>
          at === 1 ? 'b,2,2' : `s${at},${at % 2},${at % 3 ? 1 : 0}`,
        ),
      ),
    },
    /row 3, column "Q1": "2" stands out/,
  ],
  [
    '999 among times',
    { responses: WIDE, times: timesOf((at) => (at % 5 ? 20 + at : 999)) },
    /row 3, column "Q2": .*999.*missing-codes/,
  ],
  ['half marks', { responses: withCell('0.5') }, /row 3, column "Q2": .*whole numbers/],
  ['options with no key', { responses: lines('id,Q1,Q2', 'a,A,B') }, /give the keys/],
  [
    'one option item with no key',
    { responses: lines('id,Q1,Q2', 'KEY,2,', 'a,2,3') },
    /item "Q2" has no key/,
  ],
  [
    'keys of another kind',
    { responses: lines('id,Q1,Q2', 'KEY,A,B', ...[...'abcdefghijklm'].map((id) => `${id},2,3`)) },
    /no answer .* matches any key/,
  ],
  [
    'keys that differ',
    { responses: lines('id,Q1', 'KEY,A', 'a,B'), items: 'item,key\nQ1,B' },
    /KEY row says "A"/,
  ],
  [
    'cells that are half scores, half options',
    { responses: withCell('3'), items: 'item,key\nQ1,2\nQ2,3\nQ3,1' },
    /responses-are/,
  ],
  [
    'a student twice',
    { responses: `${WIDE}a,1,1,1\n` },
    /row 6: this student appears twice \(first on row 2\).*"Q2"/,
  ],
  [
    'a student twice in a long file',
    { responses: lines('id,item,score', 'a,Q1,0', 'a,Q1,1') },
    /row 3: this student appears twice/,
  ],
  ['an item twice', { responses: lines('id,Q1,q1', 'a,0,1') }, /column "q1": two columns/],
  [
    'no id',
    { responses: WIDE.replace('b,', ',') },
    /row 3, column "student_id": the student id is missing/,
  ],
  ['no id column', { responses: lines('Q1,Q2,Q3', '1,0,1') }, /no "student_id" column/],
  [
    'an id that Excel rounded',
    { responses: WIDE.replace('b,', '1.23457E+11,') },
    /row 3.*rounded this id/,
  ],
  [
    'an unknown compromised item',
    { responses: WIDE, items: 'item,compromised\nQ1,1\nQ9,1' },
    /items.csv: .*not in responses.csv: Q9/,
  ],
  [
    'an unclear mark',
    { responses: WIDE, items: 'item,compromised\nQ1,maybe' },
    /row 2, column "compromised"/,
  ],
  [
    'an item listed twice',
    { responses: WIDE, items: 'item,compromised\nQ1,1\nQ1,0' },
    /row 3: item "Q1" is also on row 2/,
  ],
  [
    'b and d that disagree',
    { responses: WIDE, items: 'item,a,b,d\nQ1,2,0.5,1' },
    /row 2: "b" and "d" disagree/,
  ],
  [
    'steps of an unknown model',
    { responses: WIDE, items: 'item,a,b1,b2\nQ1,1,-1,1' },
    /gpcm or graded/,
  ],
  [
    'proportions right as difficulties',
    { responses: WIDE, items: 'item,difficulty,discrimination\nQ1,.6,.3\nQ2,.8,.2\nQ3,.4,.4' },
    /proportions right/,
  ],
  ['two dimensions', { responses: WIDE, items: ',a1,a2,d\nQ1,1,0.5,0' }, /second dimension/],
  [
    'guessing as a logit',
    { responses: WIDE, items: ',a1,d,g\nQ1,1,0,-1.4' },
    /guessing must be a probability/,
  ],
  ['log times', { responses: WIDE, times: timesOf((n) => 3 + n / 7) }, /logarithms already/],
  [
    'a negative log time',
    { responses: WIDE, times: timesOf((n) => n - 1.5) },
    /row 2, column "Q1": .*logarithms/,
  ],
  ['milliseconds', { responses: WIDE, times: timesOf((n) => n * 9000) }, /milliseconds/],
  [
    'm:ss that Excel took for hours',
    { responses: WIDE, times: timesOf((n) => `1:${10 + n}:00`) },
    /hours and minutes/,
  ],
  [
    'a comma that may mark thousands',
    { responses: WIDE, times: timesOf((n) => (n === 5 ? '1,234' : 20 + n)) },
    /row 3, column "Q2": .*thousands/,
  ],
  ['times of other students', { responses: WIDE, times: 'id,Q1\nz,20' }, /none of its students/],
  [
    'times of other items',
    { responses: WIDE, times: 'id,T1\na,20' },
    /no column is named after an item/,
  ],
  ['a log as responses', { responses: LOG }, /seems to be a tutor log/],
  ['items as responses', { responses: 'item_id,compromised\nQ1,1' }, /seems to be an items file/],
  [
    'a roster as responses',
    { responses: 'student_id,name,school\na,Ann,North' },
    /seems to be a roster/,
  ],
  [
    'times as responses',
    { responses: timesOf((n) => 20 + n * 3) },
    /seems to be a file of response times/,
  ],
  [
    'responses as times',
    { responses: WIDE, times: timesOf((n) => 1 + (n % 4)) },
    /seems to be a file of responses/,
  ],
  ['scores as times', { responses: WIDE, times: WIDE }, /seems to be a file of responses/],
  [
    'responses as items',
    { responses: WIDE, items: WIDE },
    /items.csv: this seems to be a file of responses/,
  ],
])('%s', async (_, files, message) => {
  expect(await refusal(examOf(files))).toMatch(message);
});
