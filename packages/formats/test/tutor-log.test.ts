import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import Papa from 'papaparse';
import { InputError } from '@earnest/core/common';
import { OUTCOMES, simulateTutor, WIDGETS } from '@earnest/core/gaming';
import { fileOf } from '../src/sheet';
import { plainLogChunks, readTutor } from '../src/tutor';

const read = (text, settings) =>
  readTutor({ logs: [text].flat().map((each) => fileOf('log.txt', each)) }, settings);
const tsv = (...rows) => rows.map((row) => row.replaceAll('|', '\t')).join('\n');

function rowsOf({ studentIds, lessons, starts, actions, texts }) {
  return studentIds.flatMap((student, row) =>
    Array.from({ length: starts[row + 1] - starts[row] }, (_, k) => {
      const at = starts[row] + k;
      const named = ['problem', 'step', 'skill', 'answer'].map((name) => texts[actions[name][at]]);
      const time = new Date(actions.time[at]).toISOString();
      return [
        student,
        lessons[row],
        time,
        actions.seconds[at],
        ...named,
        OUTCOMES[actions.outcome[at]],
        WIDGETS[actions.widget[at]],
        actions.hint[at],
      ].join('|');
    }),
  );
}
const actionsIn = async (text, settings) => rowsOf((await read(text, settings)).data.log);

const HEADER =
  'Anon Student Id|Time|Duration (sec)|Student Response Type|Level (Unit)|Problem Name|Step Name|Attempt At Step|Outcome|Action|Input|Help Level|Total Num Hints|KC (Default)';
const ROWS = [
  '007|2026-10-26 09:00:04|.|ATTEMPT|Area|P1|base|1|INCORRECT|UpdateTextField|12|||length',
  '007|2026-10-26 09:00:12|8|HINT_REQUEST|Area|P1|base|2|HINT|ButtonPressed||1|2|length',
  '007|2026-10-26 09:00:12|0|HINT_REQUEST|Area|P1|base|3|HINT|ButtonPressed||2|2|length',
  '007|2026-10-26 09:00:15|3|ATTEMPT|Area|P1|shape|1|BUG|UpdateComboBox|kite|||shapes',
  '007|2026-10-26 09:20:15|.|ATTEMPT|Area|P1|base|4|CORRECT|UpdateTextField|5" long|||length',
];
const CLEAN = tsv(HEADER, ...ROWS);
const EXPECTED = [
  '007|Area|2026-10-26T09:00:04.000Z|NaN|P1|base|length|12|wrong|number|0',
  '007|Area|2026-10-26T09:00:12.000Z|8|P1|base|length||help|unknown|1',
  '007|Area|2026-10-26T09:00:12.000Z|0|P1|base|length||help|unknown|2',
  '007|Area|2026-10-26T09:00:15.000Z|3|P1|shape|shapes|kite|bug|menu|0',
  '007|Area|2026-10-26T09:20:15.000Z|NaN|P1|base|length|5" long|right|text|0',
];
const withTimes = (write) =>
  CLEAN.replace(/2026-10-26 (\S+?)\t/g, (_, clock) => `${write(clock)}\t`);
const epoch = (clock) => Date.parse(`2026-10-26T${clock}Z`);

describe('a DataShop export', () => {
  it.each([
    ['as exported', CLEAN],
    [
      'with old headers',
      CLEAN.replace('Level (', 'Level(').replace('KC (', 'KC(').replace('Num Hints', '# Hints'),
    ],
    [
      "with Carnegie's outcomes",
      CLEAN.replace('INCORRECT', 'ERROR')
        .replace('CORRECT', 'ok')
        .replace('BUG', 'JIT')
        .replaceAll('\tHINT\t', '\tINITIAL_HINT\t'),
    ],
    ['with hints that have no outcome', CLEAN.replaceAll('\tHINT\t', '\t\t')],
    ['without durations', CLEAN.replace('Duration (sec)', 'Other')],
    ['with no known duration', CLEAN.replace(/\t\d\t(?=ATTEMPT|HINT_)/g, '\t.\t')],
    [
      'with NA where R has no value',
      tsv(`${HEADER}|KC (Default)`, ...ROWS.map((row) => `${row.replace('|.|', '|NA|')}|NA`)),
    ],
    ['out of order', tsv(HEADER, ROWS[4], ROWS[1], ROWS[3], ROWS[2], ROWS[0])],
    ['with rows exported twice', tsv(HEADER, ...ROWS, ...ROWS.slice(1, 4))],
    [
      'as two exports that overlap',
      [
        tsv(HEADER, ROWS[1].replace('|8|', '|.|'), ...ROWS.slice(2)),
        tsv(HEADER, ...ROWS.slice(0, 3)),
      ],
    ],
    [
      'with a page view',
      tsv(HEADER, ...ROWS, '007|2026-10-26 09:00:05|1|VIEW_PAGE|Area|P1||||||||'),
    ],
    [
      'with other levels and models',
      tsv(
        `Level (Course)|KC (Single-KC)|${HEADER}|KC (Default)|Input`,
        ...ROWS.map((row) => `Maths|Single-KC|${row}||`),
      ),
    ],
    ['with :SSS times', withTimes((clock) => `2026-10-26 ${clock}:000`)],
    ['with yyyy/MM/dd times', withTimes((clock) => `2026/10/26 ${clock}.0`)],
    ['with month-first times', withTimes((clock) => `10/26/2026 ${clock}`)],
    ['with day-first times', withTimes((clock) => `26.10.2026 ${clock}`)],
    ['with month names', withTimes((clock) => `October 26, 2026 ${clock.slice(1)} AM`)],
    ['with zones', withTimes((clock) => `2026-10-26T${clock.replace('09', '04')}-05:00`)],
    ['with spreadsheet day numbers', withTimes((clock) => 25569 + epoch(clock) / 86_400_000)],
    ['with short years', withTimes((clock) => `26-Oct-26 ${clock}`)],
    [
      'with a lesson in two cases',
      tsv(HEADER, ...ROWS.slice(0, 4), ROWS[4].replace('Area', 'AREA')),
    ],
    ['with epoch seconds', withTimes((clock) => epoch(clock) / 1000)],
    ['with epoch milliseconds', withTimes(epoch)],
  ])('%s', async (_, text) => expect(await actionsIn(text)).toEqual(EXPECTED));

  it('takes the order of day and month from a later row, or from the setting', async () => {
    const unsettled = withTimes((clock) => `05/10/2026 ${clock}`);
    const settled = unsettled.replace('05/10/2026 09:20', '13/10/2026 09:20');
    expect((await actionsIn(settled))[0]).toContain('2026-10-05');
    expect((await actionsIn(unsettled, { dateOrder: 'month-first' }))[0]).toContain('2026-05-10');
  });

  it('takes no pauses from times kept to the minute', async () => {
    const { data } = await read(
      withTimes((clock) => `10/26/2026 ${clock.slice(0, 5)}`).replace('Duration (sec)', 'Other'),
    );
    expect([...data.log.actions.seconds]).toEqual(Array(5).fill(NaN));
  });

  it("reads a tutor's own outcomes when told what they mean", async () =>
    expect(
      await actionsIn(CLEAN.replace('INCORRECT', 'Nope'), { outcomes: { NOPE: 'wrong' } }),
    ).toEqual(EXPECTED));

  it.each([
    [
      withTimes((clock) => `${clock.slice(3)}.0`),
      /row 2, column "Time": "00:04.0" has lost its date/,
    ],
    [withTimes(() => '1.79E+12'), /has lost digits/],
    [withTimes((clock) => `05/10/2026 ${clock}`), /row 2.*day or the month first/],
    [
      withTimes((clock) => `${clock < '09:10' ? '26/10' : '10/26'}/2026 ${clock}`),
      /row 6.*one order/,
    ],
    [withTimes((clock) => `2026-02-30 ${clock}`), /is not a date and time/],
    [CLEAN.replace('INCORRECT', 'Nope'), /row 2, column "Outcome".*"Nope"/],
    [CLEAN.replace('\t8\t', '\tsoon\t'), /row 3.*"soon" is not a duration/],
    [tsv(HEADER, ...Array(120).fill(ROWS[1].replace('|8|', '|2.08|'))), /logarithms/],
    [tsv(HEADER, ...Array(120).fill(ROWS[1].replace('|8|', '|8000|'))), /milliseconds/],
    [CLEAN.replace('007', ''), /row 2.*the student id is missing/],
    [CLEAN.replace('007', 'NA'), /row 2.*the student id is missing/],
    [CLEAN.replaceAll('007', '1.23457E+11'), /row 2.*rounded this id/],
    [CLEAN.replace('P1', ''), /row 2.*the problem is missing/],
    [CLEAN.replace('Level (Unit)', 'Other'), /no "lesson" column/],
    [
      'Anon Student Id,Problem Name,Step Name,Correct First Attempt\nS,P,x,1',
      /student-step file.*transaction export/,
    ],
    ['user_id,problem_id,correct,ms_first_response\n1,2,1,900', /problem-level ASSISTments/],
    ['student_id,lesson,gaming_frequency\nS,L,0', /seems to be a file of gaming observations/],
  ])('is refused with the cause (%#)', (text, message) =>
    expect(read(text)).rejects.toThrow(message),
  );
});

it.each([
  ['times kept to the minute', ['09:00,2', '09:00,2', '09:00,2'], [2, 2, 2]],
  [
    'different pauses in one second',
    ['09:00:08,8', '09:00:08,0', '09:00:08,8', '09:00:08,0'],
    [8, 0],
  ],
])('like hints without attempt numbers stay apart, given %s', async (_, rows, pauses) => {
  const lines = rows.map((row) => `S,L,P,help,2026-10-26 ${row}`);
  const { data } = await read(
    ['student_id,lesson,problem,outcome,time,seconds', ...lines].join('\n'),
  );
  expect([...data.log.actions.seconds]).toEqual(pauses);
});

it('reads an ASSISTments action log', async () => {
  const text =
    'ITEST_id,skill,problemId,assignmentId,startTime,timeTaken,correct,hint,bottomHint\n8,area,104,20,1096470301,49,0,1,1\n8,area,104,20,1096470350,4.0,1,0,0';
  expect(await actionsIn(text)).toEqual([
    '8|20|2004-09-29T15:05:01.000Z|49|104|104|area||help|unknown|2',
    '8|20|2004-09-29T15:05:50.000Z|4|104|104|area||right|unknown|0',
  ]);
});

const savedForm = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t'),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  quotes: fc.boolean(),
  title: fc.constantFrom([], [['Tutor export'], ['']]),
  columns: fc.shuffledSubarray([...Array(11).keys()], { minLength: 11 }),
  isNewestFirst: fc.boolean(),
  encoding: fc.constantFrom('utf8', 'utf16le'),
  isZipped: fc.boolean(),
});

function saved(log, { title, columns, isNewestFirst, encoding, isZipped, ...dialect }) {
  const [header, ...rows] = Papa.parse([...plainLogChunks(log)].join('').trim()).data.map((cells) =>
    columns.map((at) => cells[at]),
  );
  const table = [
    ...title,
    header.map((name) => name.toUpperCase()),
    ...(isNewestFirst ? rows.reverse() : rows),
  ];
  const bytes = Buffer.from(`\ufeff${Papa.unparse(table, dialect)}`, encoding);
  return isZipped ? gzipSync(bytes) : bytes;
}

it('reads back a log however it was saved', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), savedForm, async (seed, form) => {
      const { log } = simulateTutor({ students: 3, lessons: 2, problems: 2, seed });
      expect(await actionsIn(saved(log, form))).toEqual(rowsOf(log));
    }),
    { seed: 1, numRuns: 30 },
  ));

it('gives a log or a clear error, whatever replaces a cell', () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.string(), async (position, text) => {
      const cells = CLEAN.split('\t');
      const outcome = await read(cells.with(position % cells.length, text).join('\t')).catch(
        (error) => error,
      );
      expect(
        outcome instanceof InputError || outcome.data.log.actions.time.every(Number.isFinite),
      ).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  ));
