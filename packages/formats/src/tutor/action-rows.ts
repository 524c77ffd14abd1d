import { countOf, listNames, type Notice } from '@earnest/core/common';
import { FROM_CLOCK, HELP, LogBuilder, UNKNOWN_HINT, type TutorLog } from '@earnest/core/gaming';
import {
  FileError,
  firstSpelling,
  nameOf,
  quoted,
  studentId as idIn,
  type Place,
  type RowReader,
} from '../sheet';
import {
  cellAt,
  hintOf,
  NOT_AN_ACTION,
  outcomeReader,
  remembering,
  serialOf,
  UNKNOWN_OUTCOME,
  widgetReader,
} from './action-cells';
import { Durations } from './durations';
import type { LogColumns } from './log-columns';
import type { TutorReadingSettings } from './settings';
import { Timestamps } from './timestamps';

/** Where the log says that a student is taught. Either may be empty. */
export interface Placement {
  school: string;
  class: string;
}

export interface ReadLog {
  log: TutorLog;
  placements: Map<string, Placement>;
  notices: Notice[];
}

const MOST_ACTIONS = 30_000_000;
const LONGEST_TEXT = 300;
/** Beyond this share, unknown outcomes are the tutor's own words for right and wrong. */
const MOST_UNKNOWN = 0.02;

/** Turns the rows of one file into actions, and accounts for those that are not. */
export class ActionRows {
  readonly timestamps: Timestamps;
  private readonly durations: Durations;
  private readonly builder = new LogBuilder();
  private readonly placements = new Map<string, Placement>();
  private readonly unknown = { count: 0, firstRow: 0, outcomes: new Set<string>() };
  private notActions = 0;

  constructor(
    private readonly columns: LogColumns,
    private readonly placeOf: (column: number) => Place,
    private readonly settings: TutorReadingSettings,
  ) {
    this.timestamps = new Timestamps(placeOf(columns.time), settings.dateOrder);
    this.durations = new Durations(placeOf(columns.seconds));
  }

  reader(): RowReader {
    const { columns, builder, unknown } = this;
    const outcomeOf = outcomeReader(columns, this.settings);
    const widgetOf = widgetReader(columns);
    const kept = (cell: string): string => nameOf(cell).slice(0, LONGEST_TEXT);
    const [problem, step, answer] = Array.from({ length: 3 }, () => remembering(kept));
    const [lesson, skill] = [firstSpelling(), firstSpelling()].map((spelled) =>
      remembering((cell) => spelled(kept(cell))),
    );
    const joined = (cells: string[], group: number[], text: (cell: string) => string): string =>
      group.length === 1
        ? text(cells[group[0]])
        : [...new Set(group.map((at) => text(cells[at])))].filter(Boolean).join(' + ');
    let last = { idCell: '', lesson: '', row: -1 };
    return (cells, row) => {
      const outcome = outcomeOf(cells);
      if (outcome === NOT_AN_ACTION) return void this.notActions++;
      if (outcome === UNKNOWN_OUTCOME) {
        if (unknown.count++ === 0) unknown.firstRow = row;
        if (unknown.outcomes.size < 8) unknown.outcomes.add(quoted(cells[this.outcomeColumn()]));
        return;
      }
      const idCell = cells[columns.student];
      const lessonName = joined(cells, columns.lesson, lesson);
      if (!lessonName) throw this.empty(columns.lesson[0], row, 'lesson');
      if (idCell !== last.idCell || lessonName !== last.lesson) {
        const studentId = idIn(idCell, () => ({ ...this.placeOf(columns.student), row }));
        last = { idCell, lesson: lessonName, row: builder.rowFor(studentId, lessonName) };
        const [school, className] = [columns.school, columns.class].map((at) =>
          nameOf(cellAt(cells, at)),
        );
        if (school || className) this.placements.set(studentId, { school, class: className });
      }
      if (builder.count === MOST_ACTIONS) {
        throw new FileError(
          { file: this.placeOf(0).file },
          `this is over the limit of ${countOf(MOST_ACTIONS, 'action')}. Split it by lesson.`,
        );
      }
      const problemName = problem(cells[columns.problem]);
      if (!problemName) throw this.empty(columns.problem, row, 'problem');
      const seconds =
        columns.seconds < 0 ? FROM_CLOCK : this.durations.read(cells[columns.seconds], row);
      builder.add(last.row, {
        time: this.timestamps.read(cells[columns.time], row),
        seconds,
        problem: problemName,
        step:
          step(cellAt(cells, columns.step)) ||
          step(cellAt(cells, columns.selection)) ||
          problemName,
        skill: joined(cells, columns.skill, skill),
        answer: outcome === HELP ? '' : answer(cellAt(cells, columns.answer)),
        view: columns.view < 0 ? 0 : serialOf(cells[columns.view]),
        outcome,
        widget: widgetOf(cells),
        hint: outcome === HELP ? hintOf(cells, columns) : UNKNOWN_HINT,
        serial: serialOf(cellAt(cells, columns.serial >= 0 ? columns.serial : columns.hintLevel)),
      });
    };
  }

  finish(rowCount: number): ReadLog {
    const { builder, unknown, durations } = this;
    const outcomes = listNames([...unknown.outcomes]);
    const remedy =
      'Say what each means in the outcomes setting (--outcomes), or write right, wrong, bug or help.';
    if (unknown.count > MOST_UNKNOWN * rowCount) {
      const place = { ...this.placeOf(this.outcomeColumn()), row: unknown.firstRow };
      throw new FileError(place, `Earnest does not know these outcomes: ${outcomes}. ${remedy}`);
    }
    if (builder.count === 0) {
      throw new FileError(
        this.placeOf(this.outcomeColumn()),
        "no row is a student's attempt or help request. Export the log with its outcomes.",
      );
    }
    durations.assertSeconds();
    if (durations.known === 0) builder.timeByClock();
    const log = builder.finish();
    const counts: [string, number, string][] = [
      ['not-actions', this.notActions, "left out as not a student's attempt or help request"],
      ['unknown-outcomes', unknown.count, `left out for an unknown outcome (${outcomes})`],
      [
        'repeated-actions',
        builder.count - log.actions.time.length,
        'left out as a repeat of another row',
      ],
      ['negative-durations', durations.negative, 'with a negative duration, taken as unknown'],
    ];
    const notices = counts
      .filter(([, count]) => count > 0)
      .map(([code, count, what]) => ({
        code,
        message: `${this.placeOf(0).file}: ${countOf(count, 'row')} ${what}.`,
      }));
    return { log, placements: this.placements, notices: [...notices, ...likeIdNotices(log)] };
  }

  private outcomeColumn(): number {
    return this.columns.outcome >= 0 ? this.columns.outcome : this.columns.correct;
  }

  private empty(column: number, row: number, what: string): FileError {
    return new FileError(
      { ...this.placeOf(column), row },
      `the ${what} is missing. Fill it in, or remove the row.`,
    );
  }
}

/** Some systems tell ids apart by case, so such ids are not joined. */
function likeIdNotices({ studentIds }: TutorLog): Notice[] {
  const alike = new Set(studentIds).size - new Set(studentIds.map((id) => id.toLowerCase())).size;
  const message = `Taken as another student: ${countOf(alike, 'id')} differing from another only in letter case.`;
  return alike > 0 ? [{ code: 'like-ids', message }] : [];
}
