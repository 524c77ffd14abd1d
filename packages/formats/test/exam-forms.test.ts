import { examOf, lines } from './support/files';

// Expected values are worked by hand from the few cells of each file.
const SCORES = [
  [1, 0, 1],
  [0, null, 1],
];
const WIDE = lines('student_id,Q1,Q2,Q3', '007,1,0,1', '7,0,,1');
const KEYS = lines('item_id,key', 'Q3,C', 'Q2,B', 'Q1,A');

describe('the same scores from', () => {
  test.each(
    [
      ['a clean file', { responses: WIDE }],
      ...['Student ID', 'examinee', 'candidate_id', 'ID'].map((title) => [
        title,
        { responses: WIDE.replace('student_id', title) },
      ]),
      ['the id last', { responses: lines('Q1,Q2,Q3,student_id', '1,0,1,007', '0,NA,1,7') }],
      ['decimals', { responses: lines('id;Q1;Q2;Q3', '007;1,0;0,0;1.0', '7;0.00;.;1') }],
      ['booleans', { responses: lines('id,Q1,Q2,Q3', '007,TRUE,false,True', '7,FALSE,na,TRUE') }],
      ['row names as ids', { responses: WIDE.replace('student_id', '""') }],
      ['row names beside ids', { responses: lines(',id,Q1,Q2,Q3', '1,007,1,0,1', '2,7,0,,1') }],
      ['an empty column', { responses: lines('id,Q1,,Q2,Q3', '007,1,,0,1', '7,0,,,1') }],
      [
        'a long file',
        {
          responses: lines(
            'Item,Student,Score',
            'Q1,007,1',
            'Q1,7,0',
            'Q2,007,0',
            'Q3,7,1',
            'q3,007,1',
          ),
        },
      ],
      ['a row given twice', { responses: `${WIDE}007,1,0,1.0\n` }],
      ['options', { responses: lines('id,Q1,Q2,Q3', '007,a,D,C', '7,B,NA,c'), items: KEYS }],
      [
        'options with an omit',
        { responses: lines('id,Q1,Q2,Q3', '007,A,,C', '7,,NA,C'), items: KEYS },
      ],
      ['a KEY row', { responses: lines('id,Q1,Q2,Q3', 'KEY,1,2,3', '007,1,1,3', '7,4,.,3') }],
      [
        'several right answers',
        { responses: lines('id,Q1,Q2,Q3', '007,A,A,C', '7,B,NA,D', 'Key,A,"B,C",C|D') },
      ],
      [
        'keys that are all 1',
        { responses: lines('id,Q1,Q2,Q3', 'KEY,1,1,1', '007,1,2,1', '7,3,NA,1') },
      ],
      [
        'an item that asks for two options',
        { responses: lines('id;Q1;Q2;Q3', 'KEY;A,C;B;C', '007;C, A;A;C', '7;A;NA;C') },
      ],
      [
        'true-or-false options',
        {
          responses: lines('id,Q1,Q2,Q3', 'KEY,F,T,F', '007,FALSE,FALSE,FALSE', '7,TRUE,NA,FALSE'),
        },
      ],
      [
        'long options',
        {
          responses: lines(
            'id,item_id,response',
            '007,Q1,A',
            '007,Q2,',
            '007,Q3,C',
            '7,Q1,B',
            '7,Q3,C',
          ),
          items: KEYS,
        },
      ],
      [
        'scores beside keys',
        { responses: WIDE, items: lines('item_id,key', 'Q1,1', 'Q2,2', 'Q3,4') },
      ],
      ['a missing code', { responses: WIDE.replace(',,', ',99,') }, { missingCodes: '9, 99' }],
      ['an omit code', { responses: WIDE.replace('1,0,1', '1,8,1') }, { omitCodes: '8' }],
      [
        'a named id column',
        { responses: WIDE.replace('student_id', 'Matrikel') },
        { idColumn: 'matrikel' },
      ],
    ].map(([name, files, settings = {}]) => [name, files, settings]),
  )('%s', async (_, files, settings) => {
    expect(await examOf(files, settings)).toMatchObject({
      ids: ['007', '7'],
      itemIds: ['Q1', 'Q2', 'Q3'],
      scores: SCORES,
    });
  });
});

test('omitted and not administered are counted apart, and a setting changes either', async () => {
  const files = { responses: lines('id,Q1,Q2,Q3', 'a,A,,NA', 'b,A,B,C'), items: KEYS };
  expect((await examOf(files)).notices['response-counts']).toMatch(
    '4 answers, 1 omit (scored 0) and 1 cell not administered',
  );
  expect(
    (await examOf(files, { emptyCells: 'not-administered', omitCodes: 'NA' })).scores[0],
  ).toEqual([1, null, 0]);
  expect((await examOf({ responses: WIDE }, { emptyCells: 'omitted' })).scores[1]).toEqual([
    0, 0, 1,
  ]);
});

test('attribute columns are named and kept, even where they look like scores', async () => {
  const { itemIds, attributes, notices } = await examOf({
    responses: lines(
      'School Name,First name,Surname,id,Q1,Q2,Q3,female,Total 2025,Q1_time,password',
      'North,Ann,Lee,a,1,0,1,1,2,9,hunter2',
    ),
    students: lines('Student ID,Homeroom,school', 'z,9Z,South', 'A,7B,Elsewhere'),
  });
  expect(itemIds).toEqual(['Q1', 'Q2', 'Q3']);
  expect(attributes).toEqual({
    school: ['North'],
    name: ['Ann Lee'],
    class: ['7B'],
    female: ['1'],
    'Total 2025': ['2'],
    Q1_time: ['9'],
  });
  expect(notices['attribute-columns']).toMatch(
    'School Name, First name, Surname, female, Total 2025, Q1_time, password.',
  );
});

test('an items file may list only the compromised items, spelled as R left them', async () => {
  const { exam } = await examOf({
    responses: lines('id,Item.1,Item.2,Item.3', 'a,1,0,1'),
    items: lines('Item,Compromised', 'item 2,Yes'),
  });
  expect(exam.items.map(({ compromised }) => compromised)).toEqual([false, true, false]);
});

test('partial credit, from 0 or from 1', async () => {
  const expected = [
    [0, 2],
    [3, 1],
  ];
  expect((await examOf({ responses: lines('id,Work,Rest', 'a,0,2', 'b,3,1') })).scores).toEqual(
    expected,
  );
  const fromOne = await examOf({ responses: lines('id,Work,Rest', 'a,1,3', 'b,4,2') });
  expect(fromOne.scores).toEqual(expected);
  expect(fromOne.notices).toHaveProperty('scores-from-one');
});

test('a strong student with no 0 keeps their scores when the parameters allow them', async () => {
  const items = lines('item,model,a,b1,b2', 'Q1,gpcm,1,0,1', 'Q2,gpcm,1,0,1');
  expect((await examOf({ responses: lines('id,Q1,Q2', 'a,1,2'), items })).scores).toEqual([[1, 2]]);
});

describe('times', () => {
  const SECONDS = [
    [83, 7.5, null],
    [12, null, 60],
  ];
  test.each([
    ['in another order', lines('id,q3,Q2,Q1', '7,60,NA,12', '007,0,7.5,83'), {}],
    ['as m:ss', lines('id;Q1;Q2;Q3', '007;1:23;7,5;0:00', '7;0:12;;1:00'), {}],
    [
      'in milliseconds',
      lines('id,Q1,Q2,Q3', '007,83000,7500,0', '7,12000,,60000'),
      { timeUnit: 'milliseconds' },
    ],
    [
      'in a long file',
      lines('id,item,seconds', '7,Q3,60', '007,Q1,83', '007,Q2,7.5', '007,Q3,0', '7,Q1,12'),
      {},
    ],
  ])('%s', async (_, times, settings) => {
    const { seconds, notices } = await examOf({ responses: WIDE, times }, settings);
    expect(seconds).toEqual(SECONDS);
    expect(notices['zero-times']).toMatch('1 time of zero');
  });

  test('beside the scores of a long file', async () => {
    const responses = lines('id,item,score,seconds', 'a,Q1,1,9', 'a,Q2,0,1:05');
    expect((await examOf({ responses }, { missingCodes: '9' })).seconds).toEqual([[9, 65]]);
  });
});

test('first answers: a change between two wrong options counts, and an empty first cell does not', async () => {
  const { initial, changed } = await examOf({
    responses: lines('id,Q1,Q2,Q3', 'a,A,D,C', 'b,A,B,', 'c,A,B,C'),
    initial: lines('id,Q3,Q2,Q1', 'b,C,B,', 'a,C,A,B'),
    items: KEYS,
  });
  expect(initial).toEqual([
    [0, 0, 1],
    [1, 1, 1],
    [null, null, null],
  ]);
  expect(changed).toEqual([
    [1, 1, 0],
    [0, 0, 1],
    [0, 0, 0],
  ]);
});

test('an earlier sitting brings its own items', async () => {
  const read = await examOf({
    responses: WIDE,
    earlier: lines('id,P1,P2,Q3', '7,1,1,0', 'x,0,0,0'),
  });
  expect(read.itemIds).toEqual(['Q1', 'Q2', 'Q3', 'P1', 'P2']);
  expect(read.scores[0]).toEqual([1, 0, 1, null, null]);
  expect(read.earlier).toEqual([Array(5).fill(null), [null, null, 0, 1, 1]]);
  expect(read.notices['students-lacking']).toMatch('lacks 1 student');
  expect(read.notices['students-unused']).toMatch('1 student');
});

describe('item parameters', () => {
  // d = −a·b; for gpcm, each d sums the steps so far (Chalmers 2012, as mirt reports them).
  const binary = { model: '2pl', a: 2, d: [-1], c: 0 };
  test.each([
    ['a and b', 'item_id,a,b\nQ1,2,0.5', binary],
    ['a and d', 'item_id,a,d,se_a\nQ1,2,-1,0.1', binary],
    ['both, in agreement', 'item_id,a,b,d\nQ1,2,0.501,-1', binary],
    ['words and decimal commas', 'Item;Discrimination;Difficulty\nQ1;2,0;0,5', binary],
    ['mirt', '"","a1","d","g","u"\n"Q1",2,-1,0,1', binary],
    [
      'mirt, simplified',
      '"","items.a1","items.d","items.g","items.u","means","F1"\n"Q1",2,-1,0.2,1,0,1',
      { ...binary, model: '3pl', c: 0.2 },
    ],
    ['b alone', 'item,b\nQ1,0.5', { model: 'rasch', a: 1, d: [-0.5], c: 0 }],
    ['a scaling constant', 'item,a,b,scaling constant\nQ1,1,0.5,2', binary],
    [
      'gpcm steps',
      'item,model,a,b1,b2\nQ1,GPCM,2,-1,0.5',
      { model: 'gpcm', a: 2, d: [2, 1], c: 0 },
    ],
    [
      'graded thresholds',
      'item,model,a,b1,b2\nQ1,GRM,2,-1,0.5',
      { model: 'graded', a: 2, d: [2, -1], c: 0 },
    ],
    [
      "mirt's gpcm",
      ',a1,ak0,ak1,ak2,d0,d1,d2\nQ1,2,0,1,2,0,2,1',
      { model: 'gpcm', a: 2, d: [2, 1], c: 0 },
    ],
    ["mirt's graded", ',a1,d1,d2\nQ1,2,2,-1', { model: 'graded', a: 2, d: [2, -1], c: 0 }],
  ])('%s', async (_, items, parameters) => {
    const { exam } = await examOf({ responses: lines('id,Q1', 'a,0'), items });
    expect(exam.items[0].parameters).toEqual(parameters);
  });

  test('the scaling constant as a setting', async () => {
    const files = { responses: lines('id,Q1', 'a,0'), items: 'item,a,b\nQ1,1,0.5' };
    expect((await examOf(files, { scalingConstant: 2 })).exam.items[0].parameters).toEqual(binary);
  });
});
