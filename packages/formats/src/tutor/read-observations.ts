import { countOf, type Notice } from '@earnest/core/common';
import {
  CATEGORIES,
  studentLessonKey,
  type Category,
  type Observation,
} from '@earnest/core/gaming';
import {
  FileError,
  findOnlyColumn,
  firstSpelling,
  isMissing,
  nameOf,
  normaliseHeader,
  quoted,
  readSheet,
  refuseWithoutColumn,
  STUDENT_ID_SPELLINGS,
  studentId,
  type InputFile,
  type Place,
} from '../sheet';
import { cellAt } from './action-cells';
import { Shares } from './shares';

export const LESSON_SPELLINGS = [
  'lesson',
  'lesson_id',
  'lesson_name',
  'unit',
  'Level (Unit)',
  'assignment_id',
];

export async function readObservations(
  file: InputFile,
): Promise<{ observations: Observation[]; notices: Notice[] }> {
  const [frequencies, tests] = [new Shares(), new Shares()];
  const spelled = firstSpelling();
  const pending: { row: number; settled: () => Observation }[] = [];
  const { rows, notices } = await readSheet(file, (header, { headerRow }) => {
    const place = { file: file.name, row: headerRow };
    const find = (...spellings: string[]): number => findOnlyColumn(header, spellings, place);
    const student = find(...STUDENT_ID_SPELLINGS);
    const frequency = find('gaming_frequency', 'observed_frequency', 'frequency');
    const [lesson, category] = [find(...LESSON_SPELLINGS), find('category', 'gaming_category')];
    const testColumns = [
      find('pretest', 'pre', 'pretest_score'),
      find('posttest', 'post', 'posttest_score'),
    ];
    if (frequency < 0) refuseWithoutColumn(header, 'gaming_frequency', 'observations', place);
    if (student < 0) refuseWithoutColumn(header, 'student_id', 'observations', place);
    return (cells, row) => {
      const at = (column: number): Place => ({ file: file.name, row, column: header[column] });
      const seen = frequencies.add(cells[frequency], at(frequency));
      if (!seen) return;
      const who = {
        studentId: studentId(cells[student], () => at(student)),
        lesson: spelled(nameOf(cellAt(cells, lesson))),
      };
      if (!who.lesson && lesson >= 0)
        throw new FileError(at(lesson), 'the lesson is missing. Fill it in, or remove the row.');
      const given = categoryIn(cellAt(cells, category), at(category));
      if (given === 'GAMED-HURT' && seen() === 0) {
        throw new FileError(
          at(category),
          'the student is GAMED-HURT, but was never seen gaming. Correct the category or the frequency.',
        );
      }
      const [pre, post] = given
        ? []
        : testColumns.map((column) => tests.add(cellAt(cells, column), at(column)));
      pending.push({
        row,
        settled: () => ({
          ...who,
          frequency: seen(),
          category: given,
          pretest: pre?.(),
          posttest: post?.(),
        }),
      });
    };
  });
  for (const [shares, what] of [
    [frequencies, 'frequencies'],
    [tests, 'test scores'],
  ] as const) {
    if (shares.settle())
      notices.push({
        code: 'percentages',
        message: `The ${what} in ${file.name} go above 1, so they were read as percentages.`,
      });
  }
  const kept = new Map<string, { row: number; observation: Observation }>();
  for (const { row, settled } of pending) {
    const observation = settled();
    const key = studentLessonKey(observation.studentId, observation.lesson);
    const earlier = kept.get(key);
    if (!earlier) kept.set(key, { row, observation });
    else if (JSON.stringify(earlier.observation) !== JSON.stringify(observation)) {
      throw new FileError(
        { file: file.name, row },
        `this student and lesson are also on row ${earlier.row}, with other values. Keep one row.`,
      );
    }
  }
  if (kept.size === 0)
    throw new FileError({ file: file.name }, 'no row has a gaming frequency. Fill them in.');
  if (kept.size < rows) {
    const message = `${file.name}: ${countOf(rows - kept.size, 'row')} left out, as a repeat or for having no frequency.`;
    notices.push({ code: 'unused-observation-rows', message });
  }
  return { observations: Array.from(kept.values(), ({ observation }) => observation), notices };
}

function categoryIn(cell: string, place: Place): Category | undefined {
  if (isMissing(cell)) return undefined;
  const category = CATEGORIES.find((name) => normaliseHeader(name) === normaliseHeader(cell));
  if (category) return category;
  throw new FileError(place, `${quoted(cell)} is not a category. Use ${CATEGORIES.join(', ')}.`);
}
