import { countOf, foldedName, InputError, listNames, type Notice } from '../../common';
import type { Observation } from './observation';

export interface StudentLessons {
  studentIds: readonly string[];
  lessons: readonly string[];
}

export function studentLessonKey(studentId: string, lesson: string): string {
  return JSON.stringify([studentId, lesson]);
}

/** Each row's observation, if it has one. Observations of which none matches are refused. */
export function matchObservations(
  { studentIds, lessons }: StudentLessons,
  observations: readonly Observation[],
): { byRow: (Observation | undefined)[]; notices: Notice[] } {
  const keyOf = (studentId: string, lesson: string): string =>
    studentLessonKey(studentId, foldedName(lesson));
  const byKey = new Map(observations.map((each) => [keyOf(each.studentId, each.lesson), each]));
  const byRow = studentIds.map(
    (studentId, row) =>
      byKey.get(keyOf(studentId, lessons[row])) ?? byKey.get(keyOf(studentId, '')),
  );
  const unmatched = observations.length - new Set(byRow.filter(Boolean)).size;
  if (unmatched === 0) return { byRow, notices: [] };
  if (unmatched === observations.length) {
    const named = (names: readonly string[]): string => listNames([...new Set(names)]) || 'none';
    throw new InputError(
      `No observation matches a logged student and lesson. The log's lessons are ${named(lessons)}; the observations' are ${named(observations.map(({ lesson }) => lesson))}. Use the same student ids and lesson names in both files.`,
    );
  }
  const message = `Left out: ${countOf(unmatched, 'observation')} matching no logged student and lesson.`;
  return { byRow, notices: [{ code: 'unmatched-observations', message }] };
}
