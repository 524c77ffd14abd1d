import { FileError, isMissing, quoted, type Place } from '../sheet';
import type { RosterEnrolment } from './roster';

const TIME_OF_DAY = /[T ]\d\d?:\d\d.*$/;
const YEAR_FIRST = /^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d\d(?:\d\d)?)$/;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** One date as written: what it means with the day first and with the month first, where it can. */
interface Readings {
  dayFirst?: string;
  monthFirst?: string;
  place: Place;
}

/** The dates of a roster. Whether 03/04/2025 is in March is settled by the file's other dates. */
export class EnrolmentDates {
  private readonly seen = new Map<string, Readings>();

  /** Returns the cell, to stand in for the date until `settle`. */
  note(cell: string, place: Place): string | undefined {
    if (isMissing(cell)) return undefined;
    if (this.seen.has(cell)) return cell;
    const [dayFirst, monthFirst] = readingsOf(cell.replace(TIME_OF_DAY, ''));
    if (!dayFirst && !monthFirst)
      throw new FileError(place, `${quoted(cell)} is not a date. Write it as 2025-09-01.`);
    this.seen.set(cell, { dayFirst, monthFirst, place });
    return cell;
  }

  settle(enrolments: readonly (RosterEnrolment & { place: Place })[]): RosterEnrolment[] {
    const order = this.order();
    return enrolments.map(({ place, ...enrolment }) => {
      const [startsOn, endsOn] = [enrolment.startsOn, enrolment.endsOn].map(
        (cell) => cell && this.seen.get(cell)?.[order],
      );
      if (startsOn && endsOn && endsOn < startsOn)
        throw new FileError(place, 'the enrolment ends before it starts. Correct its dates.');
      return { ...enrolment, startsOn, endsOn };
    });
  }

  private order(): 'dayFirst' | 'monthFirst' {
    const dates = [...this.seen];
    const onlyDayFirst = dates.find(([, { monthFirst }]) => !monthFirst);
    const onlyMonthFirst = dates.find(([, { dayFirst }]) => !dayFirst);
    if (onlyDayFirst && onlyMonthFirst) {
      throw new FileError(
        onlyDayFirst[1].place,
        `${quoted(onlyDayFirst[0])} has the day first, but ${quoted(onlyMonthFirst[0])} has the month first. Write all dates as 2025-09-01.`,
      );
    }
    const open = dates.find(([, { dayFirst, monthFirst }]) => dayFirst !== monthFirst);
    if (onlyDayFirst || onlyMonthFirst || !open) return onlyDayFirst ? 'dayFirst' : 'monthFirst';
    throw new FileError(
      open[1].place,
      `no date shows whether ${quoted(open[0])} has the day or the month first. Write dates as 2025-09-01.`,
    );
  }
}

function readingsOf(text: string): (string | undefined)[] {
  const both = (date?: string): (string | undefined)[] => [date, date];
  const [year, month, day] = YEAR_FIRST.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (year) return both(isoDate(year, Number(month), day));
  const [first, second, last] = YEAR_LAST.exec(text)?.slice(1) ?? [];
  if (last) return [isoDate(last, Number(second), first), isoDate(last, Number(first), second)];
  const named = MONTHS.findIndex((name) => text.toLowerCase().includes(name));
  const numbers = text.match(/\d+/g) ?? [];
  if (named < 0 || numbers.length !== 2) return [];
  const [dayPart, yearPart] = numbers[0].length === 4 ? numbers.toReversed() : numbers;
  return both(isoDate(yearPart, named + 1, dayPart));
}

function isoDate(yearText: string, month: number, day: string): string | undefined {
  const year = Number(yearText) + (yearText.length === 2 ? 2000 : 0);
  const date = new Date(Date.UTC(year, month - 1, Number(day)));
  const isReal =
    year >= 1900 &&
    year <= 9999 &&
    date.getUTCMonth() === month - 1 &&
    date.getUTCDate() === Number(day);
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}
