import { listNames, type Notice } from '@earnest/core/common';
import { damaged } from './bytes';
import { isBlankRow, namesAnId } from './find-header';
import { LIMITS, longCell } from './limits';
import { paddedKey, surveyWorkbook } from './workbook-survey';
import type { Zip } from './zip';

const ROWS_PER_BATCH = 500;
const ROWS_SEARCHED = 30;
/** Spreadsheets count days from the last days of 1899, so a time with no date falls about then. */
const DAY_ZERO = Date.UTC(1899, 11, 30);
const FIRST_REAL_DATE = Date.UTC(1900, 2, 1);

/** The rows of a workbook's table, as the text that a CSV of it would hold. */
export async function* workbookRows(
  { content, entries }: Zip,
  file: string,
  notices: Notice[],
): AsyncGenerator<string[][]> {
  const padded = await surveyWorkbook(entries, file);
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(content).catch(() => {
    throw damaged(file, 'xlsx');
  });
  const filled = sheets.filter(({ data }) => data.some((row) => !isBlankRow(row.map(cellText))));
  const chosen =
    filled.find(({ data }) =>
      data.slice(0, ROWS_SEARCHED).some((row) => namesAnId(row.map(cellText))),
    ) ?? filled[0];
  if (!chosen) return;
  const others = filled.filter((other) => other !== chosen).map(({ sheet }) => sheet);
  if (others.length > 0) {
    notices.push({
      code: 'other-sheets',
      message: `Only the sheet "${chosen.sheet}" of ${file} was read, not: ${listNames(others)}.`,
    });
  }
  for (let first = 0; first < chosen.data.length; first += ROWS_PER_BATCH) {
    const rows = chosen.data.slice(first, first + ROWS_PER_BATCH).map((row, at) =>
      row.map((value, column) => {
        const digits =
          padded.size > 0 ? padded.get(paddedKey(first + at + 1, column + 1, value)) : 0;
        return cellText(value).padStart(digits ?? 0, '0');
      }),
    );
    const long = rows.findIndex((row) => row.some((cell) => cell.length > LIMITS.cellCharacters));
    if (long >= 0) throw longCell(file, first + long + 1);
    yield rows;
  }
}

function cellText(value: unknown): string {
  // A spreadsheet shows 15 digits, which hides the rounding error of its formulas.
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return String(value ?? '');
  if (Number.isNaN(value.getTime())) return '#VALUE!';
  const [day, time] = value
    .toISOString()
    .replace(/(\.000)?Z/, '')
    .split('T');
  if (value.getTime() >= FIRST_REAL_DATE || value.getTime() < DAY_ZERO) return `${day} ${time}`;
  return `${Math.floor((value.getTime() - DAY_ZERO) / 3_600_000)}${time.slice(2)}`;
}
