import type { ExamItem } from '@earnest/core/exam';
import type { Place } from '../sheet';
import type { Matrix } from './matrix';

/** One distinct answer to one item, and what it is worth. */
export interface Tally {
  code: number;
  answer: string;
  count: number;
  worth: number | 'omitted' | 'not-administered';
  place: Place;
}

/** A responses file whose every distinct answer has been given its worth. */
export interface MarkedSheet extends Matrix {
  items: ExamItem[];
  /** Students × items: the `code` of each cell. */
  codes: Uint8Array;
  tallies: Tally[][];
  /** For each item, whether a key was applied. */
  keyed: boolean[];
}

export function total(tallies: readonly Tally[]): number {
  return tallies.reduce((sum, { count }) => sum + count, 0);
}
