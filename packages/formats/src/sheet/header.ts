import { FileError, type Place } from './file-error';

/** `Student ID`, `student_id` and `studentId` are one name. */
export function normaliseHeader(header: string): string {
  return header
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The position of the column with one of these spellings, the earlier spelling winning, or −1. */
export function findColumn(header: readonly string[], spellings: readonly string[]): number {
  const names = header.map(normaliseHeader);
  return spellings.map((name) => names.indexOf(normaliseHeader(name))).find((at) => at >= 0) ?? -1;
}

/** As `findColumn`, but a name that stands twice is refused, since either column might be meant. */
export function findOnlyColumn(
  header: readonly string[],
  spellings: readonly string[],
  place: Place,
): number {
  const column = findColumn(header, spellings);
  if (column >= 0 && findColumn(header.slice(column + 1), [header[column]]) >= 0)
    throw repeatedColumn({ ...place, column: header[column] });
  return column;
}

export function repeatedColumn(place: Place): FileError {
  return new FileError(place, 'two columns have this name. Remove or rename one.');
}

const idsOf = (...nouns: string[]): string[] =>
  ['_id', '_number', '_no', '_code'].flatMap((suffix) => nouns.map((noun) => noun + suffix));

export const STUDENT_ID_SPELLINGS = [
  ...idsOf('student', 'examinee', 'candidate', 'pupil', 'learner', 'person', 'test_taker'),
  'anon_student_id',
  'user_id',
  'sid',
  'pid',
  'id',
  'student',
  'examinee',
  'candidate',
  'pupil',
  'person',
];

export const ITEM_ID_SPELLINGS = [...idsOf('item', 'question'), 'item', 'question', 'item_name'];
