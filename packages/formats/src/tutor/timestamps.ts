import { FileError, parseNumber, quoted, textOf, type Place } from '../sheet';
import type { TutorReadingSettings } from './settings';

type DateOrder = NonNullable<TutorReadingSettings['dateOrder']>;

const STAMP =
  /^(.+?)(?:T|,? +)(\d\d?):([0-5]\d)(?::([0-5]\d)(?:[.,](\d+)|:(\d{3}))?)? ?([ap]m)? ?(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const MONTH_NAMED =
  /^(?:([a-z]{3})[a-z]*\.? (\d\d?),?|(\d\d?)[ -]([a-z]{3})[a-z]*)[ -](\d{4}|\d\d)$/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DATELESS = /^\d+:\d\d(:\d\d)?([.,]\d+)?( ?[ap]m)?$/i;
const DAY_OF_1970 = 25_569;
const AS_TEXT = 'Export the log again, and do not save it from a spreadsheet.';

/** Reads one file's time stamps, and gathers what they show of the order of day and month. */
export class Timestamps {
  private readonly days = new Map<string, number>();
  /** The first date that was read month first for want of knowing better. */
  private assumed?: { text: string; row: number };

  constructor(
    private readonly place: Place,
    public order?: DateOrder,
  ) {}

  /** Milliseconds since 1970. A time without a zone is taken as UTC, so that it is shown as written. */
  read(cell: string, row: number): number {
    const parts = STAMP.exec(cell) ?? STAMP.exec(textOf(cell).replace(/\s/g, ' '));
    if (!parts) return this.readWithoutClock(textOf(cell), row);
    const [
      ,
      date,
      hours,
      minutes,
      seconds = 0,
      fraction,
      thousandths,
      half,
      sign,
      zoneHours,
      zoneMinutes = 0,
    ] = parts;
    const hour = half
      ? (Number(hours) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0)
      : Number(hours);
    const zone = sign ? Number(`${sign}1`) * (60 * Number(zoneHours) + Number(zoneMinutes)) : 0;
    const rest = fraction ? Math.round(1000 * Number(`.${fraction}`)) : Number(thousandths ?? 0);
    const time =
      this.dayOf(date, row) +
      1000 * (60 * (60 * hour + Number(minutes) - zone) + Number(seconds)) +
      rest;
    if (Number.isNaN(time) || hour > 24) throw this.unreadable(cell, row);
    return time;
  }

  /** Whether a date was read in the wrong order. Refuses a file that never settled the order. */
  needsRereading(): boolean {
    if (!this.assumed || this.order) return !!this.assumed && this.order === 'day-first';
    throw new FileError(
      { ...this.place, row: this.assumed.row },
      `${quoted(this.assumed.text)} could have the day or the month first, and no date in the file settles it. Set the date order (--date-order), or write dates as 2026-10-05.`,
    );
  }

  private readWithoutClock(text: string, row: number): number {
    const place = { ...this.place, row };
    if (DATELESS.test(text)) {
      throw new FileError(
        place,
        `${quoted(text)} has lost its date, as happens when a spreadsheet such as Excel saves the file. ${AS_TEXT}`,
      );
    }
    if (/^\d[.,]\d{0,8}e\+?\d+$/i.test(text)) {
      throw new FileError(
        place,
        `${quoted(text)} has lost digits, as happens when a spreadsheet saves the file. ${AS_TEXT}`,
      );
    }
    const epoch = parseNumber(text);
    // A spreadsheet counts days, and shows the number when a cell loses its format.
    if (epoch > 31_000 && epoch < 73_000) return 1000 * Math.round(86_400 * (epoch - DAY_OF_1970));
    // Seconds, milliseconds or microseconds since 1970: only one of them gives a date from 1985 to 2100.
    const time = [epoch * 1000, epoch, epoch / 1000].find(
      (value) => value > 4.8e11 && value < 4.1e12,
    );
    const found = time ?? this.dayOf(text, row);
    if (Number.isNaN(found)) throw this.unreadable(text, row);
    return Math.round(found);
  }

  private dayOf(text: string, row: number): number {
    const known = this.days.get(text);
    if (known !== undefined) return known;
    const [year, month, day] = this.partsOf(text.trim(), row);
    const date = new Date(Date.UTC(year, month - 1, day));
    const time = date.getUTCMonth() === month - 1 ? date.getTime() : NaN;
    this.days.set(textOf(text), time);
    return time;
  }

  private partsOf(text: string, row: number): number[] {
    const named = MONTH_NAMED.exec(text);
    if (named) {
      const month = MONTHS.indexOf((named[1] ?? named[4]).toLowerCase()) + 1;
      return [fullYear(Number(named[5])), month, Number(named[2] ?? named[3])];
    }
    const yearLast = YEAR_LAST.exec(text);
    if (!yearLast) return YEAR_FIRST.exec(text)?.slice(1).map(Number) ?? [];
    const [first, second, year] = [1, 3, 4].map((group) => Number(yearLast[group]));
    // Dates with points are written day first everywhere.
    const shown =
      second > 12
        ? 'month-first'
        : first > 12 || (yearLast[2] === '.' && !this.order)
          ? 'day-first'
          : undefined;
    if (shown && this.order && shown !== this.order) {
      throw new FileError(
        { ...this.place, row },
        `${quoted(text)} is ${shown}, but the dates are otherwise ${this.order}. Write all dates in one order.`,
      );
    }
    this.order ??= shown;
    if (!this.order && first !== second) this.assumed ??= { text, row };
    return this.order === 'day-first'
      ? [fullYear(year), second, first]
      : [fullYear(year), first, second];
  }

  private unreadable(cell: string, row: number): FileError {
    return new FileError(
      { ...this.place, row },
      `${cell.trim() ? `${quoted(cell)} is not a date and time` : 'the time is missing'}. Write it as 2026-10-05 09:00:02.`,
    );
  }
}

function fullYear(year: number): number {
  return year < 100 ? 2000 + year : year;
}
