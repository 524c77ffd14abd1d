import { indexesWhere, type Notice } from '@earnest/core/common';
import type { StudentAttribute } from '@earnest/core/exam';
import { FileError, readSheet, type InputFile, studentIdColumn, isSecretColumn } from '../sheet';
import { matchStudents } from './align';
import type { Matrix } from './matrix';
import { Roll } from './roll';
import type { ReadingSettings } from './settings';

/** A file of attributes by student id, in the order of the exam's students. */
export async function readStudents(
  file: InputFile,
  main: Matrix,
  settings: ReadingSettings,
): Promise<{ attributes: StudentAttribute[]; notices: Notice[] }> {
  let roll!: Roll;
  const read = await readSheet(file, (header, { headerRow }) => {
    const idColumn = studentIdColumn(
      header,
      'roster',
      { file: file.name, row: headerRow },
      settings.idColumn,
    );
    const columns = indexesWhere(
      header,
      (title, column) => title !== '' && column !== idColumn && !isSecretColumn(title),
    );
    roll = new Roll(file.name, header, idColumn, columns);
    return (cells, row) => {
      const student = roll.enter(cells, row);
      if (roll.rows[student] === row) return;
      roll.compare(student, cells);
      if (roll.contradicted.length === 0) return;
      throw new FileError(
        { file: file.name, row, column: roll.contradicted[0] },
        `this student is also on row ${roll.rows[student]}, with another value. Give one row for each student.`,
      );
    };
  });
  const { students, notices } = matchStudents(main, file.name, roll);
  const attributes = roll.attributes.map(({ name, values }) => ({
    name,
    values: Array.from(students, (student) => values[student] ?? ''),
  }));
  return { attributes, notices: [...read.notices, ...notices] };
}

/** One attribute for each name, later ones filling the gaps of earlier; and `name` from its parts. */
export function mergeAttributes(all: readonly StudentAttribute[]): StudentAttribute[] {
  const merged = new Map<string, string[]>();
  const add = (name: string, values: string[]): void => {
    merged.set(name, merged.get(name)?.map((value, at) => value || values[at]) ?? values);
  };
  for (const { name, values } of all) add(name, values);
  const [first, last] = [merged.get('first_name'), merged.get('last_name')];
  const parts = first ?? last;
  if (parts)
    add(
      'name',
      parts.map((_, at) => `${first?.[at] ?? ''} ${last?.[at] ?? ''}`.trim()),
    );
  merged.delete('first_name');
  merged.delete('last_name');
  return [...merged].map(([name, values]) => ({ name, values }));
}
