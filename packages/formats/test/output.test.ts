import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { booleanColumn, numberColumn, textColumn } from '@earnest/core/common';
import { toCsv, toXlsx } from '../src/output';

const TABLE = [
  textColumn('name', ['=1+1', '007', "<b>O'Neil</b>, Zoë"]),
  numberColumn('p', [-12.5, NaN, 1.23456789e-20]),
  booleanColumn('flagged', Uint8Array.of(1, 0, 0)),
];

test('CSV keeps text from running as a formula', () => {
  expect(toCsv(TABLE)).toBe(
    `name,p,flagged\n"'=1+1",-12.5,true\n007,,false\n"<b>O'Neil</b>, Zoë",1.23457e-20,false\n`,
  );
});

test('CSV numbers read back to eight decimals or six digits, across chunks', () => {
  const values = fc.sample(
    fc.oneof(
      fc.double({ noNaN: true }),
      fc.double({ min: -2e7, max: 2e7, noNaN: true }),
      fc.integer().map((n) => n / 1e8),
    ),
    { numRuns: 20_000, seed: 1 },
  );
  const cells = toCsv([numberColumn('x', values)])
    .split('\n')
    .slice(1, -1)
    .map(Number);
  const isOff = (value, at) =>
    Math.abs(cells[at] - value) > (Math.abs(value) < 1e-3 ? 5.1e-6 * Math.abs(value) : 1e-8);
  expect(cells).toHaveLength(values.length);
  expect(cells).not.toContain(NaN);
  expect(values.filter(isOff)).toEqual([]);
});

test('in a workbook, text stays text', async () => {
  const workbook = await toXlsx(TABLE);
  expect(await readSheet(workbook)).toEqual([
    ['name', 'p', 'flagged'],
    ['=1+1', -12.5, true],
    ['007', null, false],
    ["<b>O'Neil</b>, Zoë", 1.23456789e-20, false],
  ]);
  expect(strFromU8(unzipSync(new Uint8Array(workbook))['xl/worksheets/sheet1.xml'])).not.toContain(
    '<f>',
  );
});
