import { FileError, isMissing, parseNumber, quoted, type Place } from '../sheet';

interface Entry {
  value: number;
  hasSign: boolean;
  cell: string;
  place: Place;
}

/** Shares written as fractions or as percentages. Which it is shows only once all are read. */
export class Shares {
  private readonly entries: Entry[] = [];

  /** Gives a function to call after `settle`, or undefined for a missing value. */
  add(cell: string, place: Place): (() => number) | undefined {
    if (isMissing(cell)) return undefined;
    const value = parseNumber(cell.replace(/\s*%\s*$/, ''));
    if (!(value >= 0 && value <= 100)) {
      throw new FileError(
        place,
        `${quoted(cell)} is not a share. Give a fraction from 0 to 1, or a percentage.`,
      );
    }
    const entry = { value, hasSign: cell.includes('%'), cell, place };
    this.entries.push(entry);
    return () => entry.value;
  }

  /** True if numbers without a % sign were taken as percentages. */
  settle(): boolean {
    const { entries } = this;
    const percentage = entries.find(({ value, hasSign }) => hasSign || value > 1);
    if (!percentage) return false;
    const isBare = entries.some(({ value, hasSign }) => !hasSign && value > 1);
    const fraction = entries.find(
      ({ value, hasSign }) => !hasSign && value > 0 && (isBare ? value < 1 : value <= 1),
    );
    if (fraction) {
      throw new FileError(
        fraction.place,
        `percentages and fractions are mixed: ${quoted(fraction.cell)} here, and ${quoted(percentage.cell)} on row ${percentage.place.row}. Write them all in one way.`,
      );
    }
    for (const entry of entries) entry.value /= 100;
    return isBare;
  }
}
