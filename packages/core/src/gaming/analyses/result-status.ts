import { countOf, type Notice } from '../../common';
import { actionsAt, type TutorLog } from '../log/tutor-log';
import { hasUsableTimes } from '../log/work';

const FEWEST_ACTIONS = 20;
const FEWEST_STUDENTS = 5;
const NO_RESULT = {
  'no usable times': 'Export the log with durations, or with times to the second.',
  'too few actions': `A result needs ${FEWEST_ACTIONS} actions.`,
  'too few students in the lesson': `Pace is judged against a lesson's usual pace, which needs ${FEWEST_STUDENTS} students.`,
};

export type Status = 'ok' | keyof typeof NO_RESULT;

/** `rows` are those of one lesson. */
export function statusesOf(log: TutorLog, rows: readonly number[]): Status[] {
  const own = rows.map((row): Status => {
    const actions = actionsAt(log, row);
    if (actions.time.length < FEWEST_ACTIONS) return 'too few actions';
    return hasUsableTimes(actions) ? 'ok' : 'no usable times';
  });
  const hasNorms = own.filter((status) => status === 'ok').length >= FEWEST_STUDENTS;
  return own.map((status) =>
    status === 'ok' && !hasNorms ? 'too few students in the lesson' : status,
  );
}

export function statusNotices(rows: readonly { status: Status }[]): Notice[] {
  return Object.entries(NO_RESULT).flatMap(([status, remedy]) => {
    const count = rows.filter((row) => row.status === status).length;
    const message = `No result for ${countOf(count, 'student-lesson')}: ${status}. ${remedy}`;
    return count > 0 ? { code: status.replaceAll(' ', '-'), message } : [];
  });
}
