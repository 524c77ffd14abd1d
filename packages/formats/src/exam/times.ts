import { countOf, type Notice } from '@earnest/core/common';
import { FileError, isMissing, mayBeThousands, parseDuration, quoted, type Place } from '../sheet';
import { answerOf } from './answers';
import { Grid } from './grid';
import type { Layer, Matrix } from './matrix';
import { listIn, type ReadingSettings } from './settings';

const UNWRITTEN = -1;
const SECONDS_IN = { seconds: 1, milliseconds: 0.001, minutes: 60 };
/** ln of 50 minutes in milliseconds: no log time is larger, and few tests have no item this slow. */
const LARGEST_LOG = 15;
const FEWEST_TO_JUDGE = 10;
const CODE = /^\s*9{3,}([.,]0+)?\s*$/;

/** The response times of a file. */
export class Times implements Layer {
  readonly grid: Grid<Float32Array>;
  placeOf?: (item: number, row: number) => Place;
  private readonly missingCodes: string[];
  private readonly forms = { commas: 0, thousands: 0, clocks: 0, wholeMinutes: 0 };
  private readonly nines = new Map<number, { count: number; place: Place }>();
  private thousands?: { place: Place; cell: string };

  constructor(
    readonly spellings: readonly string[],
    private readonly settings: ReadingSettings,
    expectedStudents?: number,
  ) {
    this.grid = new Grid(Float32Array, UNWRITTEN, expectedStudents);
    // The 9 that marks a missing score is an ordinary time.
    this.missingCodes = listIn(settings.missingCodes)
      .map(answerOf)
      .filter((code) => !(Number(code) >= 0 && Number(code) < 999));
  }

  encode(cell: string, item: number, row: number): number {
    const plain = cell === '' ? NaN : Number(cell);
    if (plain > 0 && plain < 999) return plain;
    if (
      isMissing(cell) ||
      (this.missingCodes.length > 0 && this.missingCodes.includes(answerOf(cell)))
    )
      return NaN;
    const time = parseDuration(cell);
    if (!(time >= 0 && time < 1e8)) throw notATime(cell, time, this.place(item, row));
    if (cell.includes(':')) {
      if (time > 0) this.forms.clocks++;
      if (time > 0 && /:\d+:00\s*$/.test(cell)) this.forms.wholeMinutes++;
      return time / SECONDS_IN[this.settings.timeUnit ?? 'seconds'];
    }
    if (CODE.test(cell)) {
      const { count = 0, place = this.place(item, row) } = this.nines.get(time) ?? {};
      this.nines.set(time, { count: count + 1, place });
    }
    if (mayBeThousands(cell)) {
      this.forms.thousands++;
      this.thousands ??= { place: this.place(item, row), cell };
    } else if (cell.includes(',')) this.forms.commas++;
    return time;
  }

  /** Seconds for each student and item of the file; NaN where unknown or zero. */
  finish({ file, roll, itemIds }: Matrix): { seconds: Float32Array; notices: Notice[] } {
    const seconds = this.grid.trimmed(roll.ids.length, itemIds.length);
    const unit = SECONDS_IN[this.settings.timeUnit ?? 'seconds'];
    const seen = { times: 0, zeros: 0, fractions: 0, long: 0, longest: 0 };
    for (let at = 0; at < seconds.length; at++) {
      const time = seconds[at];
      seconds[at] = time > 0 ? time * unit : NaN;
      if (time === 0) seen.zeros++;
      if (!(time > 0)) continue;
      seen.times++;
      if (time !== Math.floor(time)) seen.fractions++;
      if (time > 2000) seen.long++;
      if (time > seen.longest) seen.longest = time;
    }
    const code = this.nines.get(seen.longest);
    if (code && code.count > 1) {
      throw new FileError(
        code.place,
        `the longest time is ${seen.longest}, in ${countOf(code.count, 'cell')}, so it seems to be a code. Put it in the missing-codes setting, or empty those cells.`,
      );
    }
    const { commas, thousands, clocks, wholeMinutes } = this.forms;
    if (this.thousands && commas === 0 && thousands * 2 < seen.times) {
      throw new FileError(
        this.thousands.place,
        `the comma in ${quoted(this.thousands.cell)} may mark decimals or thousands. Write the times without thousands separators.`,
      );
    }
    const problem =
      clocks >= FEWEST_TO_JUDGE && clocks === wholeMinutes
        ? 'every time is whole minutes, so a spreadsheet seems to have taken m:ss for hours and minutes. Give the times as numbers of seconds.'
        : this.settings.timeUnit || seen.times === 0 || seen.times + seen.zeros < FEWEST_TO_JUDGE
          ? undefined
          : notSeconds(seen);
    if (problem) throw new FileError({ file }, problem);
    const message = `${countOf(seen.zeros, 'time')} of zero in ${file} counted as unknown.`;
    return { seconds, notices: seen.zeros > 0 ? [{ code: 'zero-times', message }] : [] };
  }

  private place(item: number, row: number): Place {
    return this.placeOf?.(item, row) ?? { file: '' };
  }
}

function notSeconds({
  times,
  fractions,
  long,
  longest,
}: Record<string, number>): string | undefined {
  if (longest < LARGEST_LOG && fractions * 2 > times)
    return `no time reaches ${LARGEST_LOG}, so these seem to be logarithms already. Give the times in seconds, or state their unit in the time-unit setting.`;
  if (longest <= 5)
    return 'this seems to be a file of responses, but response times are needed here. Check which file goes where.';
  if (long * 2 > times)
    return 'most times are above 2,000, so these seem to be milliseconds. State their unit in the time-unit setting.';
  return undefined;
}

function notATime(cell: string, time: number, place: Place): FileError {
  const problem =
    time < 0 && !Number.isInteger(time)
      ? 'is negative, so these times seem to be logarithms already. Give the times in seconds.'
      : time < 0
        ? 'is negative. If it means "unknown", put it in the missing-codes setting.'
        : /^\s*([A-H]|true|false)\s*$/i.test(cell)
          ? 'is not a time: this seems to be a file of responses. Check which file goes where.'
          : 'is not a length of time. Give seconds, m:ss or h:mm:ss, or leave the cell empty.';
  return new FileError(place, `${quoted(cell)} ${problem}`);
}
