import { countOf } from '@earnest/core/common';
import { FileError, type Place } from './file-error';

const MEGABYTE = 1_000_000;

/** The most that one file may hold. docs/file-formats.md states these. */
export const LIMITS = {
  /** As given, and again after unzipping. */
  bytes: 4000 * MEGABYTE,
  /** Real tables shrink far less in gzip. This refuses a small file that would take minutes to unpack. */
  gzipRatio: 200,
  bytesAtAnyRatio: 64 * MEGABYTE,
  /** A zip's index is at its end, so the whole of it is held in memory. */
  zipBytes: 250 * MEGABYTE,
  zipEntries: 1000,
  workbookBytes: 400 * MEGABYTE,
  workbookCells: 12_000_000,
  rows: 100_000_000,
  emptyRowsInARow: 1_100_000,
  columns: 16_384,
  students: 5_000_000,
  /** Students × items. */
  responses: 400_000_000,
  rosterRows: 2_000_000,
  rowCharacters: 2_000_000,
  cellCharacters: 100_000,
} as const;

export function overLimit(place: Place, limit: number, unit: string, remedy: string): FileError {
  const amount = unit === 'byte' ? countOf(limit / MEGABYTE, 'MB', 'MB') : countOf(limit, unit);
  return new FileError(place, `this is over the limit of ${amount}. ${remedy}`);
}

export function tooManyBytes(file: string): FileError {
  return overLimit({ file }, LIMITS.bytes, 'byte', 'Split it into smaller files.');
}

export function longCell(file: string, row: number): FileError {
  return overLimit({ file, row }, LIMITS.cellCharacters, 'character', 'Shorten the longest cell.');
}
