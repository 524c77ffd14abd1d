import Papa from 'papaparse';
import { FileError } from './file-error';
import { isBlankRow, namesAnId } from './find-header';
import { LIMITS, longCell, overLimit } from './limits';

/** In order of preference: commas also stand in names and decimals, and tabs hardly ever do. */
const DELIMITERS = ['\t', ';', ',', '|'];
const ROWS_SAMPLED = 200;

type Parsed = Papa.ParseResult<string[]>;

/** Splits text into batches of rows. Empty rows are kept, so that rows can be numbered. */
export async function* delimitedRows(
  pieces: AsyncIterable<string>,
  file: string,
  strayQuotes: boolean,
): AsyncGenerator<string[][]> {
  let dialect: Dialect | undefined;
  let pending = '';
  let rowsDone = 0;
  for await (const { text, isLast } of wholeLines(pieces, () => ({ file, row: rowsDone + 1 }))) {
    pending += text;
    if (!dialect && !isLast && pending.trim() === '' && pending.length < LIMITS.rowCharacters)
      continue;
    dialect ??= dialectOf(pending, file);
    while (pending !== '') {
      const mayHoldLongCell = pending.length > LIMITS.cellCharacters;
      const { rows, rest, badQuote } = soundRows(pending, dialect, isLast);
      pending = rest;
      if (badQuote && strayQuotes && dialect.delimiter === '\t') {
        const lineEnd = pending.indexOf('\n');
        rows.push(cellsWithStrayQuotes(pending.slice(0, lineEnd)));
        pending = pending.slice(lineEnd + 1);
      }
      const long = mayHoldLongCell ? rows.findIndex(hasLongCell) : -1;
      if (long >= 0) throw longCell(file, rowsDone + long + 1);
      rowsDone += rows.length;
      yield rows;
      if (!badQuote) break;
      if (pending === rest) {
        throw new FileError(
          { file, row: rowsDone + 1 },
          'a cell opens with a quote that is not closed at its end. Close the quote or remove it; if this is the last row, the file may be cut short.',
        );
      }
    }
  }
}

/** Pieces of text that end at the end of a line, with every kind of line end turned into one. */
async function* wholeLines(
  pieces: AsyncIterable<string>,
  place: () => { file: string; row: number },
): AsyncGenerator<{ text: string; isLast: boolean }> {
  const unify = (text: string): string =>
    text.includes('\r') ? text.replace(/\r{0,2}\n|\r/g, '\n') : text;
  let tail = '';
  for await (const piece of pieces) {
    const text = tail + piece;
    // Returns at the very end may yet be followed by their line feed.
    const end =
      1 + (text.includes('\n') ? text.lastIndexOf('\n') : text.lastIndexOf('\r', text.length - 3));
    tail = text.slice(end);
    if (tail.length > LIMITS.rowCharacters)
      throw overLimit(place(), LIMITS.rowCharacters, 'character', 'Put each row on its own line.');
    if (end > 0) yield { text: unify(text.slice(0, end)), isLast: false };
  }
  yield { text: unify(`${tail}\n`), isLast: true };
}

interface Dialect {
  delimiter: string;
  /** The usual number of cells in a row. */
  width: number;
}

/** The delimiter that splits the most rows into the same number of cells. A header counts extra. */
function dialectOf(text: string, file: string): Dialect {
  const markup = /^\s*(?:(<[?!a-z])|[[{]\s*[[{"])/i.exec(text.slice(0, 200));
  if (markup) {
    throw new FileError(
      { file },
      `this seems to be ${markup[1] ? 'HTML or XML' : 'JSON'}. Save the table as CSV or xlsx.`,
    );
  }
  const candidates = DELIMITERS.flatMap((delimiter) => {
    const sample = text.includes(delimiter)
      ? parse(text.replace(/^\n+/, ''), delimiter, ROWS_SAMPLED).data
      : [];
    const split = sample.filter((cells) => cells.length > 1 && !isBlankRow(cells));
    const named = split.find(namesAnId)?.length;
    return [...new Set(split.map((cells) => cells.length))].map((width) => ({
      delimiter,
      width,
      votes: split.filter((cells) => cells.length === width).length + (width === named ? 1.5 : 0),
    }));
  });
  return candidates.sort((a, b) => b.votes - a.votes)[0] ?? { delimiter: ',', width: 1 };
}

/** The rows up to the first that is unfinished or badly quoted, and the text from there on. */
function soundRows(
  text: string,
  { delimiter, width }: Dialect,
  isLast: boolean,
): { rows: string[][]; rest: string; badQuote: boolean } {
  const { data, errors, meta } = parse(text, delimiter);
  if (!text.includes('"')) return { rows: data, rest: '', badQuote: false };
  const swallowing = data.findIndex((cells) => swallowsRows(cells, { delimiter, width }));
  const bad = Math.min(errors[0]?.row ?? Infinity, swallowing < 0 ? Infinity : swallowing);
  if (bad < data.length) {
    const end = bad === 0 ? 0 : parse(text, delimiter, bad).meta.cursor;
    return { rows: data.slice(0, bad), rest: text.slice(end), badQuote: true };
  }
  const rest = text.slice(meta.cursor);
  const neverCloses = rest !== '' && (isLast || rest.length > LIMITS.rowCharacters);
  return { rows: data, rest, badQuote: bad === data.length || neverCloses };
}

/** Two stray quotes, rows apart, look like one quoted cell that holds the rows between them. */
function swallowsRows(cells: readonly string[], { delimiter, width }: Dialect): boolean {
  if (!cells.some((cell) => cell.includes('\n') && cell.includes(delimiter))) return false;
  const lines = cells.join(delimiter).split('\n');
  return lines.every((line) => line === '' || line.split(delimiter).length === width);
}

function parse(text: string, delimiter: string, preview = 0): Parsed {
  return new Papa.Parser({ delimiter, newline: '\n', preview }).parse(text, 0, true) as Parsed;
}

/** One line of a tab file, where only a well-formed pair of quotes counts as quoting. */
function cellsWithStrayQuotes(line: string): string[] {
  return line.split('\t').map((cell) => {
    const { data, errors } = parse(`${cell}\n`, '\t');
    return errors.length === 0 && data.length === 1 ? data[0][0] : cell;
  });
}

function hasLongCell(cells: readonly string[]): boolean {
  return cells.some((cell) => cell.length > LIMITS.cellCharacters);
}
