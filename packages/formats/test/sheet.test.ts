import { gzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { LIMITS, parseBoolean, parseDuration, parseNumber } from '../src/sheet';
import { lines, refusal, sheetOf, windows1252, workbookOf, zipOf } from './support/files';

// Every expected value is the table that the test itself wrote.
const TABLE = [
  ['student_id', 'name', 'Q1'],
  ['007', 'Zoë O’Neil', '1'],
  ['008', 'José €', '0'],
];
const joined = (delimiter = ',', end = '\n') =>
  TABLE.map((row) => row.join(delimiter) + end).join('');
const CLEAN = joined();

describe('the same table, however it was saved', () => {
  test.each([
    ['commas', CLEAN],
    ['semicolons', joined(';')],
    ['tabs', joined('\t')],
    ['Windows line ends', joined(',', '\r\n')],
    ['old Mac line ends', joined(',', '\r')],
    ['mixed line ends', CLEAN.replace('\n', '\r\n').replace('1\n008', '1\r008')],
    ['no last line end', CLEAN.trimEnd()],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le')],
    ['Windows-1252', windows1252(CLEAN)],
    ['accents as separate marks', CLEAN.normalize('NFD')],
    ['gzip', gzipSync(CLEAN)],
    ['a zip', zipOf({ 'a.csv': CLEAN, '__MACOSX/._a.csv': 'x' })],
    ['a title', `Spring exam, form A\nExported 2025-04-01\n\n${CLEAN}`],
    ['a padded title', `Spring exam,,\nPrinted,today,\n${CLEAN}`],
    ["Excel's separator line", `sep=;\n${joined(';')}`],
    ['empty rows', `\n${CLEAN.replace('\n', '\n,,\n \n')},,\n\x1a`],
    ['empty last columns', joined(',', ',,\n')],
    ['a separator after each data row', joined(',', ',\n').replace(',\n', '\n')],
    ['padded cells', joined(' , ')],
    ['quotes everywhere', TABLE.map((row) => `"${row.join('","')}"\n`).join('')],
    ['ids guarded from Excel', CLEAN.replace('007', '="007"').replace('008', "'008")],
    ['a repeated header', CLEAN.replace('008', 'student_id,name,Q1\n008')],
    ['a row of totals', `${CLEAN}Total,,1\n`],
  ])('%s', async (_, content) => {
    const { header, cells } = await sheetOf(content);
    expect([header, ...cells]).toEqual(TABLE);
  });

  test('the sheet of a workbook that holds the table', async () => {
    const data = [['Spring exam'], [], TABLE[0], ['007', 'Zoë O’Neil', 1], ['008', 'José €', 0]];
    const sheets = [
      { sheet: 'Notes', data: [['Read me']] },
      { sheet: 'Scores', data },
    ];
    const { header, cells, numbers, codes } = await sheetOf(await writeWorkbook(sheets).toBuffer());
    expect([header, ...cells]).toEqual(TABLE);
    expect(numbers).toEqual([4, 5]);
    expect(codes).toEqual(['other-sheets', 'title-rows']);
  });

  test("a workbook's dates, times, booleans and formula noise", async () => {
    const at = (iso, format) => ({ value: new Date(iso), type: Date, format });
    const row = [
      at('2025-04-03T09:05:07Z', 'yyyy-mm-dd hh:mm:ss'),
      at('1899-12-30T00:01:23Z', 'mm:ss'),
      true,
      0.1 + 0.2,
    ];
    const { cells } = await sheetOf(await workbookOf([['id', 'b', 'c', 'd'], row]));
    expect(cells).toEqual([['2025-04-03 09:05:07', '0:01:23', 'TRUE', '0.3']]);
  });

  test('a number that a workbook shows with leading zeros keeps them', async () => {
    const rows = [
      ['id', 'Q1'],
      [{ value: 7, type: Number, format: '00000' }, 7],
    ];
    expect((await sheetOf(await workbookOf(rows))).cells).toEqual([['00007', '7']]);
  });

  test("R's row names, with or without a header cell", async () => {
    for (const header of ['"","student_id","Q1"', '"student_id","Q1"']) {
      const sheet = await sheetOf(lines(header, '"1","A",1', '"2","B",0'));
      expect(sheet.header).toEqual(['', 'student_id', 'Q1']);
    }
  });
});

test('a cell that says "student" does not make its row the header', async () => {
  expect((await sheetOf('login,role\nann,student\nbo,student\n')).header).toEqual([
    'login',
    'role',
  ]);
});

test('rows are numbered as a spreadsheet shows them', async () => {
  const { numbers } = await sheetOf('Title\n\nid,note\n1,"two\nlines"\n\n2,x\n');
  expect(numbers).toEqual([4, 6]);
});

test('a Windows-1252 file says so, since another code page would look the same', async () => {
  expect((await sheetOf(windows1252(CLEAN))).codes).toEqual(['encoding']);
  expect((await sheetOf(CLEAN)).codes).toEqual([]);
});

test('a first accent far into a file is read as UTF-8 or refused, never garbled', async () => {
  const text = `id,name\n${`1,${'a'.repeat(5000)}\n`.repeat(900)}2,José\n`;
  expect((await sheetOf(text)).cells.at(-1)).toEqual(['2', 'José']);
  expect(await refusal(sheetOf(windows1252(text)))).toMatch(/CSV UTF-8/);
});

test("stray quotes in a tutor's tab file stay text beside Excel's quoting", async () => {
  const inputs = ['"5', '"a ""b"""', '5"', '"x" y', '"two\nlines"', '"'];
  const text = lines('id\tinput\tok', ...inputs.map((input, at) => `${at}\t${input}\t1`));
  const { cells } = await sheetOf(text, { strayQuotes: true });
  expect(cells.map((row) => row[1])).toEqual(['"5', 'a "b"', '5"', '"x" y', 'two\nlines', '"']);
  const pair = await sheetOf(lines('id\tinput\tok', '1\t"5\t1', '2\t6"\t0'), { strayQuotes: true });
  expect(pair.cells).toEqual([
    ['1', '"5', '1'],
    ['2', '6"', '0'],
  ]);
});

describe('refusals', () => {
  test.each([
    ['a short row', 'id,a,b\n1,0\n2,0,1\n', /row 2: this row has 2 cells and the header has 3/],
    ['a long row', 'id,a,b\n1,0,1\n2,x,0,\n', /row 3: this row has 4 cells/],
    ['an unclosed quote', 'id,a\n1,0\n"2,0\n3,1\n', /row 3: a cell opens with a quote/],
    [
      'quotes that swallow rows',
      'id,a,b\n1,"x,0\n2,y,1\n3,z",1\n',
      /row 2: a cell opens with a quote/,
    ],
    ['a cut file', 'id,a,b\n1,0,1\n2,0', /row 3: .*cut short/],
    ['a cut gzip', gzipSync(CLEAN).subarray(0, -9), /gzip file is cut short/],
    [
      'a gzip that unpacks too far',
      gzipSync(Buffer.from(`id,a\n${`1,${'x'.repeat(9999)}\n`.repeat(7000)}`)),
      /over 200 times its size/,
    ],
    ['a cut zip', zipOf({ 'a.csv': CLEAN }).subarray(0, -9), /cut short/],
    ['nothing', '', /the file is empty/],
    ['a header alone', 'id,a\n', /no rows below the header/],
    ['a PDF', Buffer.concat([Buffer.from('%PDF-1.7\n'), gzipSync(CLEAN)]), /seems to be .*pdf/],
    ['an old workbook', Buffer.from(`d0cf11e0a1b11ae1${'00'.repeat(40)}`, 'hex'), /old \.xls/],
    ['JSON', '[{"id": 1}]', /seems to be JSON/],
    ['a web page', '<!DOCTYPE html><p>Sign in', /seems to be HTML/],
    [
      'a zip of several files',
      zipOf({ 'a.csv': CLEAN, 'b.csv': CLEAN }),
      /holds 2 files \(a.csv, b.csv\)/,
    ],
  ])('%s', async (_, content, message) => {
    expect(await refusal(sheetOf(content))).toMatch(message);
  });
});

describe('limits', () => {
  test.each([
    ['one line', '', 'x', /2,000,000 characters/],
    ['empty rows', 'id,a\n', '\n', /1,100,000 empty rows/],
    ['an open quote', 'id,a\n1,"', 'some text\n', /row 2: a cell opens with a quote/],
  ])('%s without end is refused, and the file closed', async (_, start, filler, message) => {
    let closed = false;
    async function* open() {
      try {
        yield Buffer.from(start);
        for (;;) yield Buffer.alloc(100_000, filler);
      } finally {
        closed = true;
      }
    }
    expect(await refusal(sheetOf({ name: 'f.csv', open }))).toMatch(message);
    expect(closed).toBe(true);
  });

  test('columns and cell length', async () => {
    expect(await refusal(sheetOf('a,'.repeat(LIMITS.columns + 1)))).toMatch(/16,384 columns/);
    const cell = (length) => sheetOf(`id,a\n1,${'x'.repeat(length)}\n`);
    expect((await cell(LIMITS.cellCharacters)).cells).toHaveLength(1);
    expect(await refusal(cell(LIMITS.cellCharacters + 1))).toMatch(/row 2: .*100,000 characters/);
  });

  test('a zip that says it is too large, and one that is larger than it says', async () => {
    const withSize = (size) => {
      const zip = Buffer.from(zipOf({ 'a.csv': CLEAN.repeat(100) }));
      // The size after unzipping is 24 bytes into the central directory's record (PKWARE APPNOTE 4.3.12).
      zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
      return zip;
    };
    expect(await refusal(sheetOf(withSize(LIMITS.bytes + 1)))).toMatch(/4,000 MB/);
    expect(await refusal(sheetOf(withSize(10)))).toMatch(/damaged/);
  });

  test('a workbook with one cell in the far corner', async () => {
    const parts = unzipSync(new Uint8Array(await workbookOf(TABLE)));
    const path = 'xl/worksheets/sheet1.xml';
    const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    const sheet = strFromU8(parts[path]).replace('</sheetData>', corner);
    expect(await refusal(sheetOf(zipOf({ ...parts, [path]: sheet })))).toMatch(/12,000,000 cells/);
  });
});

test('numbers, marks and durations', () => {
  const numbers = [
    '1,5',
    ' -0.25 ',
    '−1',
    '1e-3',
    '1,234.5',
    '1.234,5',
    '1 234',
    '',
    '0x10',
    '1,2,3',
    '1e999',
  ];
  expect(numbers.map(parseNumber)).toEqual([
    1.5,
    -0.25,
    -1,
    0.001,
    1234.5,
    1234.5,
    1234,
    NaN,
    NaN,
    NaN,
    NaN,
  ]);
  expect(['Yes', '1.0', 'no', 'FALSE', '2'].map(parseBoolean)).toEqual([
    true,
    true,
    false,
    false,
    undefined,
  ]);
  expect(['1:23', '0:07,5', '1:02:03', '75:00', '1:75'].map(parseDuration)).toEqual([
    83,
    7.5,
    3723,
    4500,
    NaN,
  ]);
});
