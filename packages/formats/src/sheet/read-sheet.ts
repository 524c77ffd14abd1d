import { countOf, listNames, type Notice } from '@earnest/core/common';
import { contentOf, withHead } from './bytes';
import { decode } from './decode';
import { delimitedRows } from './delimited';
import { FileError } from './file-error';
import { headerNames, headerPosition, isBlankRow, type NumberedRow } from './find-header';
import type { InputFile } from './input-file';
import { LIMITS, overLimit, tooManyBytes } from './limits';
import { workbookRows } from './workbook';
import { isOneRoster, isZip, openZip } from './zip';

/**
 * Receives each data row, as wide as the header, with its number in the file. Cells are not
 * trimmed, and each holds on to the text around it: keep one through `textOf`.
 */
export type RowReader = (cells: string[], row: number) => void;

/** What is known of a sheet before its rows are read. */
export interface SheetStart {
  headerRow: number;
  /** The first data rows, which the row reader will also get. */
  sample: string[][];
}

export interface SheetOptions {
  /** In a tab file, take a quote that does not pair up as text. Tutor logs hold what students typed. */
  strayQuotes?: boolean;
  /** Accept a header with no rows below it. */
  mayBeEmpty?: boolean;
}

export interface SheetRead {
  /** The number of data rows. */
  rows: number;
  notices: Notice[];
}

type Begin = (header: string[], start: SheetStart) => RowReader;

const ROWS_SAMPLED = 200;
const TOTAL = /^\s*((grand )?totals?|max(imum)? (points|score|marks)|points possible):?\s*$/i;

/**
 * The one road from a user's file to rows of text. `begin` gets the header and returns the
 * function that reads the rows. Names may repeat, and a column with no name has the name ''.
 */
export async function readSheet(
  file: InputFile,
  begin: Begin,
  options: SheetOptions = {},
): Promise<SheetRead> {
  const read: SheetRead = { rows: 0, notices: [] };
  const top: NumberedRow[] = [];
  let readRow: RowReader | undefined;
  let row = 0;
  let lastFilled = 0;
  for await (const batch of rowsOf(file, options, read.notices)) {
    for (const cells of batch) {
      row++;
      if (isBlankRow(cells)) continue;
      lastFilled = row;
      if (readRow) readRow(cells, row);
      else if (cells.length > LIMITS.columns)
        throw overLimit({ file: file.name, row }, LIMITS.columns, 'column', 'Remove some columns.');
      else if (top.push({ cells, row }) === ROWS_SAMPLED)
        readRow = start(file.name, top, begin, read);
    }
    if (row > LIMITS.rows)
      throw overLimit({ file: file.name }, LIMITS.rows, 'row', 'Split it into smaller files.');
    if (row - lastFilled > LIMITS.emptyRowsInARow) {
      const place = { file: file.name, row: lastFilled + 1 };
      throw overLimit(place, LIMITS.emptyRowsInARow, 'empty row', 'Remove them.');
    }
  }
  if (top.length === 0)
    throw new FileError({ file: file.name }, 'the file is empty. Save or download it again.');
  if (!readRow) start(file.name, top, begin, read);
  if (read.rows === 0 && !options.mayBeEmpty)
    throw new FileError({ file: file.name }, 'there are no rows below the header. Add the data.');
  return read;
}

function rowsOf(
  file: InputFile,
  options: SheetOptions,
  notices: Notice[],
  inZip = false,
): AsyncIterable<string[][]> {
  const { name } = file;
  return withHead(contentOf(file), 4, async function* (head, bytes) {
    if (!isZip(head))
      return yield* delimitedRows(decode(bytes, name, notices), name, !!options.strayQuotes);
    const zip = await openZip(bytes, name);
    const paths = zip.entries.map(({ path }) => path);
    if (paths.includes('xl/workbook.xml')) return yield* workbookRows(zip, name, notices);
    if (isOneRoster(zip.entries))
      throw new FileError(
        { file: name },
        'this seems to be a OneRoster zip. Import it as a roster.',
      );
    if (inZip || paths.length !== 1) throw new FileError({ file: name }, notOneTable(paths));
    if (zip.entries[0].size > LIMITS.bytes) throw tooManyBytes(name);
    yield* rowsOf(zip.entries[0], options, notices, true);
  });
}

function notOneTable(paths: readonly string[]): string {
  if (paths.some((path) => /^(mimetype|\[Content_Types\]\.xml|Index\/.*\.iwa)$/.test(path)))
    return 'this seems to be an office document other than xlsx. Save the table as CSV or xlsx.';
  return `this zip holds ${countOf(paths.length, 'file')} (${listNames(paths)}). Unzip it and give one table.`;
}

/** Finds the header among the first rows, reads the rest of them, and returns the reader of later ones. */
function start(file: string, top: NumberedRow[], begin: Begin, read: SheetRead): RowReader {
  const position = headerPosition(top);
  const { cells: titles, row: headerRow } = top[position];
  const below = top.slice(position + 1);
  const header = headerNames(titles, below);
  while (header.at(-1) === '' && below.every(({ cells }) => !cells[header.length - 1]?.trim()))
    header.pop();
  if (position > 0) {
    read.notices.push({
      code: 'title-rows',
      message: `The header of ${file} is on row ${headerRow}; the ${countOf(position, 'row')} of text above it went unread.`,
    });
  }
  const width = header.length;
  // Empty cells past the last column are harmless only if the rows all have them.
  const padded = below[0]?.cells.length;
  const fit = (cells: string[], row: number): string[] => {
    if (cells.length === width) return cells;
    const isUsual = cells.length === padded || cells.length === titles.length;
    if (cells.length > width && isUsual && isBlankRow(cells.slice(width)))
      return cells.slice(0, width);
    throw new FileError(
      { file, row },
      `this row has ${countOf(cells.length, 'cell')} and the header has ${width}. Give every row one cell per column, with quotes around any that holds the separator` +
        (cells.length < width ? '. If this is the last row, the file may be cut short.' : '.'),
    );
  };
  // Files joined end to end repeat their header.
  const isHeader = (cells: string[]): boolean =>
    cells[0] === titles[0] && width > 1 && titles.every((title, at) => cells[at] === title);
  const sample = below
    .map(({ cells }) => cells)
    .filter((cells) => cells.length >= width && !isHeader(cells));
  const readRow = begin(header, { headerRow, sample });
  let totals = 0;
  const readChecked: RowReader = (cells, row) => {
    if (isHeader(cells)) return;
    if (TOTAL.test(cells[0]) && totals++ === 0) {
      const message = `Row ${row} of ${file} holds totals, and went unread, as did any more such rows.`;
      read.notices.push({ code: 'total-rows', message });
    }
    if (totals > 0 && TOTAL.test(cells[0])) return;
    read.rows++;
    readRow(fit(cells, row), row);
  };
  for (const { cells, row } of below) readChecked(cells, row);
  return readChecked;
}
