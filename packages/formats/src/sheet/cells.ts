import { foldedName } from '@earnest/core/common';

const MISSING_MARKS = new Set(['', 'NA', '.', 'N/A', '#N/A', 'NAN', 'NULL', '<NA>']);
const YES = new Set(['1', 'TRUE', 'T', 'YES', 'Y', 'X']);
const NO = new Set(['0', 'FALSE', 'F', 'NO', 'N']);
const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?\d{1,3}([,.' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;
const CLOCK = /^(?:(\d+):(?=\d\d?:))?(\d+):([0-5]?\d(?:[.,]\d+)?)$/;
/** V8 copies shorter substrings; longer ones point into their parent. */
const SHORTEST_SLICE = 13;

/**
 * A cell as text to keep, such as an id or a name: trimmed, in one Unicode form, without the marks
 * that make a spreadsheet treat it as text, and no longer holding the rest of the file in memory.
 */
export function textOf(cell: string): string {
  let text = cell.trim();
  if (/^["'=]|[^ -~]/.test(text)) {
    text = text
      .normalize('NFC')
      .replace(/^[\u200b\ufeff]+|[\u200b\ufeff]$/g, '')
      .replace(/^=?"([^"]*)"$/, '$1')
      .replace(/^'(?=[=+\-@\d])/, '');
  }
  return text.length < SHORTEST_SLICE ? text : ` ${text}`.slice(1);
}

/** As `textOf`, but empty where R or DataShop marks a missing value. `Na` and `null` may be real. */
export function nameOf(cell: string): string {
  const text = textOf(cell);
  return text === 'NA' || text === '.' ? '' : text;
}

/** Gives each name as it was first spelled, so that `NORTH` and `North` are one school. */
export function firstSpelling(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    const key = foldedName(name);
    if (!spellings.has(key)) spellings.set(key, name);
    return spellings.get(key) ?? name;
  };
}

/** Empty, `NA`, `.` and their kin. */
export function isMissing(cell: string): boolean {
  return MISSING_MARKS.has(cell.trim().toUpperCase());
}

/**
 * A finite number, or NaN. A lone comma or point is the decimal mark; thousands are recognised only
 * where they cannot be one, as in `1,234.5` or `1 234`.
 */
export function parseNumber(cell: string): number {
  const value = PLAIN_NUMBER.test(cell) ? Number(cell) : parseLocalNumber(cell);
  return Number.isFinite(value) ? value : NaN;
}

function parseLocalNumber(cell: string): number {
  const text = textOf(cell)
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/\s/g, ' ')
    .replaceAll('’', "'");
  const pointed = text.replace(',', '.');
  if (PLAIN_NUMBER.test(pointed)) return Number(pointed);
  const separator = GROUPED.exec(text)?.[1];
  return separator ? Number(text.replaceAll(separator, '').replace(',', '.')) : NaN;
}

/** Whether the comma in a number such as `1,234` could as well mark thousands as decimals. */
export function mayBeThousands(cell: string): boolean {
  return /^\s*[1-9]\d{0,2},\d{3}\s*$/.test(cell);
}

/** `1`, `1.0`, `TRUE`, `Yes` or `x`, and their opposites; otherwise undefined. */
export function parseBoolean(cell: string): boolean | undefined {
  const number = parseNumber(cell);
  const text = Number.isNaN(number) ? textOf(cell).toUpperCase() : String(number);
  return YES.has(text) ? true : NO.has(text) ? false : undefined;
}

/** Seconds from a number, `m:ss` or `h:mm:ss`; otherwise NaN. */
export function parseDuration(cell: string): number {
  if (!cell.includes(':')) return parseNumber(cell);
  const [, hours = '0', minutes, seconds] = CLOCK.exec(cell.trim()) ?? [];
  return seconds ? Number(hours) * 3600 + Number(minutes) * 60 + parseNumber(seconds) : NaN;
}

/** A cell for a message: in quotes, on one line, and short. */
export function quoted(cell: string): string {
  const text = cell.trim().replace(/\s+/g, ' ');
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
