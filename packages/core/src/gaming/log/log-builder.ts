import { indexes, sortByKey } from '../../common';
import { Dictionary } from './dictionary';
import {
  ACTION_COLUMNS,
  actionsFrom,
  compareTexts,
  HELP,
  UNKNOWN_WIDGET,
  type ActionColumn,
  type Actions,
  type TEXT_COLUMNS,
  type TutorLog,
} from './tutor-log';

/** As `seconds`: take the pause from the time of the previous action. */
export const FROM_CLOCK = -1;
/** A longer pause is a break, and says nothing of how the student worked. */
export const LONGEST_PAUSE = 600;

/** As `serial`: the log does not number its attempts. */
export const NO_SERIAL = -1;

export type LoggedAction = {
  [Name in ActionColumn]: Name extends (typeof TEXT_COLUMNS)[number] ? string : number;
} & {
  /** Tells apart like actions with one time stamp. Like actions with one serial are one action. */
  serial: number;
};

/** Collects actions in any order, and makes a log in which each is counted once. */
export class LogBuilder {
  private readonly texts = new Dictionary();
  private readonly names = new Dictionary();
  private readonly rowIds = new Map<string, number>();
  private readonly rows: { studentId: string; lesson: string }[] = [];
  private columns = actionsFrom((name) => new ACTION_COLUMNS[name](0));
  private rowOf = new Int32Array(0);
  private serials = new Int32Array(0);
  count = 0;

  rowFor(studentId: string, lesson: string): number {
    const ids = [this.names.idOf(studentId), this.names.idOf(lesson)];
    const key = ids.join();
    const known = this.rowIds.get(key);
    if (known !== undefined) return known;
    this.rowIds.set(key, this.rows.length);
    const [keptStudent, keptLesson] = ids.map((id) => this.names.texts[id]);
    return this.rows.push({ studentId: keptStudent, lesson: keptLesson }) - 1;
  }

  add(row: number, action: LoggedAction): void {
    if (this.count === this.rowOf.length) this.grow();
    const { columns, texts } = this;
    const at = this.count++;
    this.rowOf[at] = row;
    this.serials[at] = action.serial;
    columns.time[at] = action.time;
    columns.seconds[at] = action.seconds > LONGEST_PAUSE ? NaN : action.seconds;
    columns.problem[at] = texts.idOf(action.problem);
    columns.step[at] = texts.idOf(action.step);
    columns.skill[at] = texts.idOf(action.skill);
    columns.answer[at] = texts.idOf(action.answer);
    columns.view[at] = action.view;
    columns.outcome[at] = action.outcome;
    columns.widget[at] = action.outcome === HELP ? UNKNOWN_WIDGET : action.widget;
    columns.hint[at] = action.hint;
  }

  /** For a log whose durations all turn out to be unknown. */
  timeByClock(): void {
    this.columns.seconds.fill(FROM_CLOCK);
  }

  finish(): TutorLog {
    const { rows, rowOf, columns } = this;
    const sorted = [...rows.keys()].sort(
      (a, b) =>
        compareTexts(rows[a].studentId, rows[b].studentId) ||
        compareTexts(rows[a].lesson, rows[b].lesson),
    );
    const rank = new Int32Array(rows.length);
    sorted.forEach((row, place) => (rank[row] = place));
    const ranks = rowOf.subarray(0, this.count).map((row) => rank[row]);
    const order = sortByKey(indexes(this.count), ranks, rows.length);
    const starts = new Int32Array(rows.length + 1);
    for (let place = 0, end = 0; place < rows.length; place++) {
      const first = end;
      while (end < this.count && ranks[order[end]] === place) end++;
      const kept = this.inOrderOnce(order.subarray(first, end));
      takePausesFromClock(columns, kept);
      order.set(kept, starts[place]);
      starts[place + 1] = starts[place] + kept.length;
    }
    const total = starts[rows.length];
    return {
      studentIds: sorted.map((row) => rows[row].studentId),
      lessons: sorted.map((row) => rows[row].lesson),
      starts,
      actions: actionsFrom((name) => {
        const [from, to] = [columns[name], new ACTION_COLUMNS[name](total)];
        for (let at = 0; at < total; at++) to[at] = from[order[at]];
        return to;
      }),
      texts: this.texts.texts,
    };
  }

  private inOrderOnce(members: Int32Array): Int32Array {
    const { time, seconds, hint } = this.columns;
    if (members.every((at, k) => k === 0 || time[at] > time[members[k - 1]])) return members;
    members.sort((a, b) => time[a] - time[b] || a - b);
    const isCoarse = !hasSeconds(time, members);
    const seen = new Map<string, number>();
    return members.filter((at, k) => {
      if (time[at] !== time[members[k - 1]] && time[at] !== time[members[k + 1]]) return true;
      let key = `${identityOf(this.columns, at)} ${this.serials[at]}`;
      if (this.serials[at] === NO_SERIAL) {
        // Asking for several hints within a minute, or a second, is just what gaming looks like.
        if (isCoarse) return true;
        key += ` ${hint[at]}`;
        if (Math.abs(seconds[at] - seconds[seen.get(key) ?? at]) > 0) key += ` ${seconds[at]}`;
      }
      const first = seen.get(key);
      if (first === undefined) seen.set(key, at);
      // An export does not know the pause before its own first action, but an earlier one may.
      else if (Number.isNaN(seconds[first])) seconds[first] = seconds[at];
      return first === undefined;
    });
  }

  private grow(): void {
    const size = Math.max(4096, 2 * this.count);
    const grown = <Values extends Actions[ActionColumn]>(from: Values, to: Values): Values => {
      to.set(from);
      return to;
    };
    this.columns = actionsFrom((name) => grown(this.columns[name], new ACTION_COLUMNS[name](size)));
    this.rowOf = grown(this.rowOf, new Int32Array(size));
    this.serials = grown(this.serials, new Int32Array(size));
  }
}

/** What two exports of one action agree on. */
export function identityOf({ time, problem, step, outcome, answer }: Actions, at: number): string {
  return `${time[at]} ${problem[at]} ${step[at]} ${outcome[at]} ${answer[at]}`;
}

function hasSeconds(time: Actions['time'], members: Int32Array): boolean {
  return members.some((at) => time[at] % 60_000 !== 0);
}

function takePausesFromClock({ time, seconds }: Actions, members: Int32Array): void {
  // Times kept only to the minute would make most actions look instant.
  const isFine = hasSeconds(time, members);
  members.forEach((at, k) => {
    if (seconds[at] !== FROM_CLOCK) return;
    const pause = k > 0 && isFine ? (time[at] - time[members[k - 1]]) / 1000 : NaN;
    seconds[at] = pause > LONGEST_PAUSE ? NaN : pause;
  });
}
