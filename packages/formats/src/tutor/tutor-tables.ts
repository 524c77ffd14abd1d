import { numberColumn, tableOf, textColumn, type Table } from '@earnest/core/common';
import {
  HELP,
  LAST_HINT,
  OUTCOMES,
  UNKNOWN_HINT,
  WIDGETS,
  type Observation,
  type TutorLog,
} from '@earnest/core/gaming';
import { csvChunks } from '../output';

const ROWS_AT_ONCE = 100;

/** A log as CSV in the plain format, a piece at a time. */
export function* plainLogChunks(log: TutorLog): Generator<string> {
  const rows = log.studentIds.length;
  for (let first = 0; first < rows; first += ROWS_AT_ONCE) {
    const table = plainLogTable(log, first, Math.min(first + ROWS_AT_ONCE, rows));
    yield* csvChunks(table, { header: first === 0 });
  }
}

export function plainLogTable(log: TutorLog, first = 0, end = log.studentIds.length): Table {
  const { actions, starts, texts } = log;
  const [from, to] = [starts[first], starts[end]];
  const ofRows = (values: string[]): string[] =>
    values
      .slice(first, end)
      .flatMap((value, k) => Array<string>(starts[first + k + 1] - starts[first + k]).fill(value));
  const ofActions = (text: (at: number) => string): string[] =>
    Array.from({ length: to - from }, (_, k) => text(from + k));
  const lastHintAt = (at: number): string =>
    actions.outcome[at] === HELP && actions.hint[at] !== UNKNOWN_HINT
      ? String(Number(actions.hint[at] === LAST_HINT))
      : '';
  return [
    textColumn('student_id', ofRows(log.studentIds)),
    textColumn('lesson', ofRows(log.lessons)),
    textColumn(
      'time',
      ofActions((at) => new Date(actions.time[at]).toISOString()),
    ),
    numberColumn('seconds', actions.seconds.subarray(from, to)),
    ...(['problem', 'step', 'skill', 'answer'] as const).map((name) =>
      textColumn(
        name,
        ofActions((at) => texts[actions[name][at]]),
      ),
    ),
    textColumn(
      'outcome',
      ofActions((at) => OUTCOMES[actions.outcome[at]]),
    ),
    textColumn(
      'widget',
      ofActions((at) => (actions.widget[at] ? WIDGETS[actions.widget[at]] : '')),
    ),
    textColumn('last_hint', ofActions(lastHintAt)),
  ];
}

export function observationsTable(observations: readonly Observation[]): Table {
  return tableOf(
    observations.map(
      ({ studentId, lesson, frequency, category = '', pretest = NaN, posttest = NaN }) => ({
        student_id: studentId,
        lesson,
        gaming_frequency: frequency,
        category,
        pretest,
        posttest,
      }),
    ),
  );
}
