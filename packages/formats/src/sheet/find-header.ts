import { normaliseHeader } from './header';

/** A row that is not empty, with its number in the file. */
export interface NumberedRow {
  cells: string[];
  row: number;
}

const LONGEST_TITLE = 30;
const ID_COLUMN =
  /^((anon)?(student|examinee|candidate|pupil|learner|person|item|question)(id|number|no|code)?|(user|.*sourced|itest)?id)$/;

export function isBlankRow(cells: readonly string[]): boolean {
  for (let at = 0; at < cells.length; at++) if (!isBlank(cells[at])) return false;
  return true;
}

/** Old programs end a file with Ctrl-Z. */
function isBlank(cell: string): boolean {
  return cell === '' || cell === '\x1a' || cell.trim() === '';
}

export function namesAnId(cells: readonly string[]): boolean {
  return cells.some((cell) => ID_COLUMN.test(normaliseHeader(cell)));
}

/**
 * Which of a file's first rows is its header. Titles above it fill few cells; of the rows that fill
 * many, the first that names an id column wins.
 */
export function headerPosition(rows: readonly NumberedRow[]): number {
  const filled = rows.map(({ cells }) => cells.filter((cell) => !isBlank(cell)).length);
  const usual = filled.toSorted((a, b) => a - b)[Math.floor(filled.length / 2)];
  const top = rows.slice(0, LONGEST_TITLE);
  // A bare "student" in a row like the one above it is a role, not a column's name.
  const isData = (at: number): boolean =>
    at > 0 &&
    filled[at] <= filled[at - 1] &&
    !top[at].cells.some((cell) => /(id|number|no|code)\s*$/i.test(cell) && namesAnId([cell]));
  const named = top.flatMap(({ cells }, at) => (namesAnId(cells) && !isData(at) ? [at] : []));
  const isFull = (at: number): boolean => filled[at] * 2 > usual;
  const first = named.find(isFull) ?? top.findIndex((_, at) => isFull(at));
  // A line such as "Student,all" in a title is followed by the real header.
  return named.find((at) => at > first && filled[at] > 2 * filled[first]) ?? Math.max(first, 0);
}

/** The header's names. R's `write.table` gives its column of row names no header cell at all. */
export function headerNames(cells: readonly string[], below: readonly NumberedRow[]): string[] {
  const names = cells.map((cell) => cell.trim());
  const oneWider = below.every((next) => next.cells.length === names.length + 1);
  if (!oneWider || below.every((next) => isBlank(next.cells[names.length]))) return names;
  const counts = below.every(({ cells: [first] }, at) => first.trim() === String(at + 1));
  const startsWithId = namesAnId(names.slice(0, 1));
  const idsFollow =
    new Set(below.map((next) => next.cells[1])).size > Math.min(below.length - 1, 9);
  return !namesAnId(names) || (counts && (!startsWithId || idsFollow)) ? ['', ...names] : names;
}
