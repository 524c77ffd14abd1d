import { countOf, listNames, type Notice } from '@earnest/core/common';
import { FileError } from '../sheet';
import type { GridValues } from './grid';
import { itemPositions } from './item-names';
import type { Matrix } from './matrix';
import type { Roll } from './roll';

/** For each student and item of the exam, its position in another file, or −1. */
export interface Alignment {
  students: Int32Array;
  items: number[];
  itemCount: number;
  notices: Notice[];
}

export function matchStudents(
  main: Matrix,
  file: string,
  roll: Roll,
): { students: Int32Array; notices: Notice[] } {
  const students = roll.positionsOf(main.roll.ids);
  const matched = students.reduce((count, position) => count + Number(position >= 0), 0);
  if (matched === 0) {
    throw new FileError(
      { file },
      `none of its students is in ${main.file}. Use the same student ids in both files, with any leading zeros.`,
    );
  }
  const [lacking, extra] = [students.length - matched, roll.ids.length - matched];
  const notices: Notice[] = [];
  if (lacking > 0) {
    const row = main.roll.rows[students.indexOf(-1)];
    const message = `${file} lacks ${countOf(lacking, 'student')} of ${main.file}; the first is on row ${row} there.`;
    notices.push({ code: 'students-lacking', message });
  }
  if (extra > 0) {
    const message = `${countOf(extra, 'student')} in ${file} went unused, not being in ${main.file}.`;
    notices.push({ code: 'students-unused', message });
  }
  return { students, notices };
}

/** Matches another file to the exam by student id and item name, never by position. */
export function align(main: Matrix, itemIds: readonly string[], other: Matrix): Alignment {
  const { students, notices } = matchStudents(main, other.file, other.roll);
  const items = itemPositions(itemIds, other.itemIds);
  if (items.every((position) => position < 0)) {
    throw new FileError(
      { file: other.file },
      `none of its items (${listNames(other.itemIds)}) is in ${main.file}. Use the same item ids in both files.`,
    );
  }
  const lacking = main.itemIds.filter((_, item) => items[item] < 0);
  const used = new Set(items);
  const extra = other.itemIds.filter((_, item) => !used.has(item));
  if (lacking.length > 0)
    notices.push({
      code: 'items-lacking',
      message: `${other.file} lacks these items: ${listNames(lacking)}.`,
    });
  if (extra.length > 0) {
    const message = `These items of ${other.file} went unused, not being in ${main.file}: ${listNames(extra)}.`;
    notices.push({ code: 'items-unused', message });
  }
  return { students, items, itemCount: other.itemIds.length, notices };
}

/** Another file's cells in the exam's order, with `blank` where that file has none. */
export function aligned<Values extends GridValues>(
  values: Values,
  { students, items, itemCount }: Omit<Alignment, 'notices'>,
  blank: number,
): Values {
  const inOrder = (position: number, at: number): boolean => position === at;
  const sameSize = values.length === students.length * itemCount && items.length === itemCount;
  if (sameSize && students.every(inOrder) && items.every(inOrder)) return values;
  const result = new (values.constructor as new (length: number) => Values)(
    students.length * items.length,
  );
  for (let student = 0, to = 0; student < students.length; student++) {
    const from = students[student] * itemCount;
    for (let item = 0; item < items.length; item++)
      result[to++] = from < 0 || items[item] < 0 ? blank : values[from + items[item]];
  }
  return result;
}
