import { Dictionary } from './dictionary';
import { identityOf, LogBuilder } from './log-builder';
import {
  ACTION_COLUMNS,
  actionsAt,
  actionsFrom,
  COLUMN_NAMES,
  TEXT_COLUMNS,
  type Actions,
  type TutorLog,
} from './tutor-log';

/** One student's work on one lesson. The bytes name no student. */
export interface PackedWork {
  studentId: string;
  lesson: string;
  bytes: Uint8Array;
}

/** The count of actions takes the first eight bytes, which keeps the times aligned. */
const HEADER_BYTES = 8;
const BYTES_PER_ACTION = COLUMN_NAMES.reduce(
  (sum, name) => sum + ACTION_COLUMNS[name].BYTES_PER_ELEMENT,
  0,
);

/** A row of the log as bytes: the count of actions, the columns, and the row's own texts as JSON. */
export function packWork(log: TutorLog, row: number): Uint8Array<ArrayBuffer> {
  const actions = actionsAt(log, row);
  const own = new Dictionary();
  for (const name of TEXT_COLUMNS) {
    actions[name] = actions[name].map((id) => own.idOf(log.texts[id]));
  }
  const count = actions.time.length;
  const texts = new TextEncoder().encode(JSON.stringify(own.texts));
  const bytes = new Uint8Array(HEADER_BYTES + count * BYTES_PER_ACTION + texts.length);
  new Uint32Array(bytes.buffer, 0, 1)[0] = count;
  const packed = columnsIn(bytes.buffer);
  for (const name of COLUMN_NAMES) packed[name].set(actions[name]);
  bytes.set(texts, bytes.length - texts.length);
  return bytes;
}

/**
 * Packed work as a log, in the log's own order of rows. Work of one student on one lesson is
 * joined, and an action that several exports hold is counted once.
 */
export function unpackLog(packed: Iterable<PackedWork>): TutorLog {
  const builder = new LogBuilder();
  for (const { studentId, lesson, bytes } of packed) {
    const { buffer } = new Uint8Array(bytes);
    const actions = columnsIn(buffer);
    const { time } = actions;
    const textBytes = bytes.subarray(HEADER_BYTES + time.length * BYTES_PER_ACTION);
    const texts = JSON.parse(new TextDecoder().decode(textBytes)) as string[];
    const row = builder.rowFor(studentId, lesson);
    const likeActions = new Map<string, number>();
    for (let at = 0; at < time.length; at++) {
      let serial = 0;
      if (time[at] === time[at - 1] || time[at] === time[at + 1]) {
        serial = likeActions.get(identityOf(actions, at)) ?? 0;
        likeActions.set(identityOf(actions, at), serial + 1);
      }
      builder.add(row, {
        time: time[at],
        seconds: actions.seconds[at],
        problem: texts[actions.problem[at]],
        step: texts[actions.step[at]],
        skill: texts[actions.skill[at]],
        answer: texts[actions.answer[at]],
        view: actions.view[at],
        outcome: actions.outcome[at],
        widget: actions.widget[at],
        hint: actions.hint[at],
        serial,
      });
    }
  }
  return builder.finish();
}

/** Several exports as one log, with no action counted twice. */
export function mergeLogs(logs: readonly TutorLog[]): TutorLog {
  if (logs.length === 1) return logs[0];
  return unpackLog(
    logs.flatMap((log) =>
      log.studentIds.map((studentId, row) => ({
        studentId,
        lesson: log.lessons[row],
        bytes: packWork(log, row),
      })),
    ),
  );
}

function columnsIn(buffer: ArrayBuffer): Actions {
  const [count] = new Uint32Array(buffer, 0, 1);
  let offset = HEADER_BYTES;
  return actionsFrom((name) => {
    const column = new ACTION_COLUMNS[name](buffer, offset, count);
    offset += column.byteLength;
    return column;
  });
}
