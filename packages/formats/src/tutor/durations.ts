import { LONGEST_PAUSE } from '@earnest/core/gaming';
import { FileError, isMissing, parseDuration, quoted, type Place } from '../sheet';
import { remembering } from './action-cells';

/** ln(1,000 s). Real pauses pass this many seconds all the time. */
const HIGHEST_LOG = 7;
const ENOUGH_TO_JUDGE = 100;

/** Reads a column of durations. Unknown is NaN, never zero. */
export class Durations {
  private readonly parse = remembering((cell) => (isMissing(cell) ? NaN : parseDuration(cell)));
  known = 0;
  private breaks = 0;
  private fractional = 0;
  private longest = 0;
  /** These come from a clock that was set back, and count as unknown. */
  negative = 0;

  constructor(private readonly place: Place) {}

  read(cell: string, row: number): number {
    const seconds = this.parse(cell);
    if (Number.isNaN(seconds)) {
      if (isMissing(cell)) return NaN;
      throw new FileError(
        { ...this.place, row },
        `${quoted(cell)} is not a duration. Give seconds, or leave the cell empty.`,
      );
    }
    this.known++;
    if (!Number.isInteger(seconds)) this.fractional++;
    if (seconds > this.longest) this.longest = seconds;
    if (seconds > LONGEST_PAUSE) this.breaks++;
    if (seconds < 0) this.negative++;
    return seconds < 0 ? NaN : seconds;
  }

  assertSeconds(): void {
    if (this.known < ENOUGH_TO_JUDGE) return;
    if (this.breaks > this.known / 2) {
      throw new FileError(
        this.place,
        `most durations are above ${LONGEST_PAUSE}, so these seem to be milliseconds. Give seconds, or remove the column.`,
      );
    }
    if (this.longest > HIGHEST_LOG || this.fractional < this.known / 2) return;
    throw new FileError(
      this.place,
      `no duration is above ${HIGHEST_LOG}, so these seem to be logarithms or minutes. Give seconds.`,
    );
  }
}
