import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { readRoster } from '../src/roster';
import { fileOf } from '../src/sheet';
import { examOf, lines, sheetOf, windows1252, workbookOf, zipOf } from './support/files';

const check = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 7, numRuns });

const forms = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t'),
  end: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf8', 'marked', 'utf16', 'windows'),
  wrapper: fc.constantFrom('none', 'none', 'gzip', 'zip', 'xlsx'),
  quoteAll: fc.boolean(),
  title: fc.boolean(),
});

/** A plain writer that shares nothing with the reader. */
async function save(table, { delimiter, end, encoding, wrapper, quoteAll, title }) {
  const rows = title ? [['Spring results'], [''], ...table] : table;
  if (wrapper === 'xlsx') return workbookOf(rows);
  const quote = (cell) =>
    quoteAll || /["\n]/.test(cell) || cell.includes(delimiter)
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  const text = rows.map((row) => row.map(quote).join(delimiter) + end).join('');
  const bytes = {
    utf8: Buffer.from(text),
    marked: Buffer.from(`\ufeff${text}`),
    utf16: Buffer.from(`\ufeff${text}`, 'utf16le'),
    windows: windows1252(text),
  }[encoding];
  return wrapper === 'gzip'
    ? gzipSync(bytes)
    : wrapper === 'zip'
      ? zipOf({ 'a.csv': bytes })
      : bytes;
}

const names = fc
  .string({ unit: fc.constantFrom(...'abé’ñü ,;"\n<&'), maxLength: 8 })
  .map((middle) => `A${middle}z`)
  // A quoted cell that reads as whole rows is refused: it looks just like two stray quotes.
  .filter((name) => !(name.includes('\n') && /[,;]/.test(name)));

test('an exam written in any supported form reads back the same', () => {
  const student = fc.record({
    name: names,
    scores: fc.array(fc.constantFrom(0, 1, null), { minLength: 4, maxLength: 4 }),
  });
  const layouts = fc.record({
    long: fc.boolean(),
    cells: fc.constantFrom('digits', 'decimals', 'words', 'options'),
    missing: fc.constantFrom('NA', '.'),
  });
  const itemIds = ['Q1', 'Q2', 'Q3', 'Q4'];
  return check(
    150,
    fc.array(student, { minLength: 1, maxLength: 6 }),
    layouts,
    forms,
    async (students, layout, form) => {
      const ids = students.map((_, at) => `00${at}`);
      const spellings = {
        digits: ['0', '1'],
        decimals: ['0,0', '1.0'],
        words: ['false', 'TRUE'],
        options: ['d', 'B'],
      };
      const cell = (score) => spellings[layout.cells][score] ?? layout.missing;
      const table = layout.long
        ? [
            ['Item', 'Name', 'Response', 'Student ID'],
            ...itemIds.flatMap((item, k) =>
              students.map(({ name, scores }, at) => [item, name, cell(scores[k]), ids[at]]),
            ),
          ]
        : [
            ['name', 'examinee', ...itemIds],
            ...students.map(({ name, scores }, at) => [name, ids[at], ...scores.map(cell)]),
          ];
      const items = await save([['item_id', 'key'], ...itemIds.map((item) => [item, 'B'])], form);
      expect(await examOf({ responses: await save(table, form), items })).toMatchObject({
        ids,
        itemIds,
        scores: students.map(({ scores }) => scores),
        attributes: { name: students.map(({ name }) => name) },
      });
    },
  );
});

test('a roster written in any supported form reads back the same', () =>
  check(
    60,
    fc.array(fc.tuple(names, names), { minLength: 1, maxLength: 5 }),
    forms,
    async (rows, form) => {
      const table = [
        ['name', 'student_id', 'school'],
        ...rows.map(([name, school], at) => [name, `0${at}`, school]),
      ];
      const { roster } = await readRoster(fileOf('roster', await save(table, form)));
      expect(roster.students.map(({ name, id, schoolId }) => [name, id, schoolId])).toEqual(
        table.slice(1),
      );
    },
  ));

test('rows do not depend on where the pieces of a large file happen to end', () =>
  check(8, fc.array(names, { minLength: 3, maxLength: 9 }), forms, async (cells, form) => {
    const rows = Array.from({ length: 9000 }, (_, at) => [
      String(at),
      cells[at % cells.length],
      'x',
      'y',
    ]);
    const read = await sheetOf(
      await save([['id', 'name', 'a', 'b'], ...rows], { ...form, wrapper: 'none', title: false }),
    );
    expect(JSON.stringify(read.cells)).toBe(JSON.stringify(rows));
    expect(read.numbers.at(-1)).toBe(rows.length + 1);
  }));

describe('any bytes give a result or a clear error', () => {
  const GOOD = {
    responses: lines('id,name,Q1,Q2,Q3', 'a,Ann,1,0,1', 'b,Bo,0,1,'),
    items: lines('item_id,key,a,b,compromised', 'Q1,2,1,0,1', 'Q2,3,1,0.5,0'),
    times: lines('id,Q1,Q2,Q3', 'a,20,1:05,7.5'),
    initial: lines('id,item,score', 'a,Q1,0', 'a,Q2,0'),
    earlier: lines('id,P1,P2', 'a,0,1'),
    students: lines('student_id,school,start_date', 'a,North,2025-09-01'),
  };
  const words = [
    'id',
    'item',
    'score',
    'Q1',
    'Q2',
    'KEY',
    'a',
    'b1',
    'd',
    '__proto__',
    'constructor',
    '0',
    '1',
    '9',
    '-1',
    'A',
    'NA',
    '',
    '"',
    '1e99',
  ];
  const tables = fc
    .integer({ min: 1, max: 4 })
    .chain((width) =>
      fc.array(fc.array(fc.constantFrom(...words), { minLength: width, maxLength: width }), {
        maxLength: 4,
      }),
    )
    .map((rows) => lines(...rows));
  const damage = fc.record({ at: fc.nat(), cut: fc.nat(4), put: fc.uint8Array({ maxLength: 3 }) });
  const onlyInputErrors = (reading) =>
    reading.then(
      () => 'read',
      (error) =>
        error.name === 'InputError' && !/undefined|NaN|\[object/.test(error.message)
          ? 'read'
          : error.stack,
    );

  test.each([...Object.keys(GOOD), 'roster'])('as %s', async (role) => {
    const good = GOOD[role] ?? GOOD.students;
    const containers = [
      Buffer.from(good),
      gzipSync(good),
      zipOf({ 'a.csv': good }),
      await workbookOf(
        good
          .trim()
          .split('\n')
          .map((line) => line.split(',')),
      ),
    ];
    const damaged = fc
      .tuple(fc.constantFrom(...containers), damage)
      .map(([bytes, { at, cut, put }]) => {
        const start = at % bytes.length;
        return Buffer.concat([bytes.subarray(0, start), put, bytes.subarray(start + cut)]);
      });
    await check(80, fc.oneof(fc.uint8Array(), tables, damaged), async (content) => {
      const reading =
        role === 'roster'
          ? readRoster(fileOf('roster', content))
          : examOf({ responses: GOOD.responses, [role]: content });
      expect(await onlyInputErrors(reading)).toBe('read');
    });
  });
});
