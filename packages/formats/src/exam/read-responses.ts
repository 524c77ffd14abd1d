import type { StudentAttribute } from '@earnest/core/exam';
import { MISSING, type Responses } from '@earnest/core/irt';
import {
  FileError,
  findColumn,
  normaliseHeader,
  readSheet,
  STUDENT_ID_SPELLINGS,
  type InputFile,
} from '../sheet';

export interface ResponseSheet {
  studentIds: string[];
  attributes: StudentAttribute[];
  itemIds: string[];
  responses: Responses;
}

const ATTRIBUTES = ['name', 'school', 'class', 'grade'];
const NOT_ADMINISTERED = ['', 'NA', '.'];

/** A wide file of scores: one row per student and one column per item. */
export async function readResponses(file: InputFile): Promise<ResponseSheet> {
  const rowOfStudent = new Map<string, number>();
  const attributes: (StudentAttribute & { column: number })[] = [];
  const itemIds: string[] = [];
  let scores = new Uint8Array(1 << 16);
  let filled = 0;
  await readSheet(file, (header) => {
    const idColumn = findColumn(header, STUDENT_ID_SPELLINGS);
    if (idColumn < 0)
      throw new FileError({ file: file.name, row: 1 }, 'there is no "student_id" column. Add one.');
    const itemColumns: number[] = [];
    header.forEach((title, column) => {
      const name = normaliseHeader(title);
      if (ATTRIBUTES.includes(name)) attributes.push({ name, column, values: [] });
      else if (column !== idColumn) itemColumns.push(column);
    });
    itemIds.push(...itemColumns.map((column) => header[column]));
    return (cells, row) => {
      const id = cells[idColumn].trim();
      if (rowOfStudent.has(id)) {
        throw new FileError(
          { file: file.name, row },
          `this student is also on row ${rowOfStudent.get(id)}. Keep one row.`,
        );
      }
      rowOfStudent.set(id, row);
      for (const { column, values } of attributes) values.push(cells[column].trim());
      if (filled + itemColumns.length > scores.length)
        scores = Buffer.concat([scores], scores.length * 2);
      for (const column of itemColumns) {
        const cell = cells[column];
        const digit = cell.length === 1 ? cell.charCodeAt(0) - 48 : -1;
        if (digit >= 0 && digit <= 9) scores[filled++] = digit;
        else if (NOT_ADMINISTERED.includes(cell.trim())) scores[filled++] = MISSING;
        else {
          throw new FileError(
            { file: file.name, row, column: header[column] },
            `"${cell}" is not a score. Use whole numbers from 0, or leave the cell empty.`,
          );
        }
      }
    };
  });
  return {
    studentIds: [...rowOfStudent.keys()],
    attributes: attributes.map(({ name, values }) => ({ name, values })),
    itemIds,
    responses: {
      studentCount: rowOfStudent.size,
      itemCount: itemIds.length,
      scores: new Uint8Array(scores.subarray(0, filled)),
    },
  };
}
