import { numberColumn, textColumn, type Table } from '@earnest/core/common';
import type { Exam } from '@earnest/core/exam';
import { MISSING } from '@earnest/core/irt';

/** One students × items matrix of an exam as a wide file that `readExam` reads back. */
export function wideTable(
  exam: Exam,
  matrix: Uint8Array | Float32Array = exam.responses.scores,
): Table {
  const { studentCount, itemCount } = exam.responses;
  const isScores = matrix instanceof Uint8Array;
  const itemColumns = exam.items.map(({ id }, item) => {
    const values = new Float64Array(studentCount);
    for (let student = 0; student < studentCount; student++) {
      const value = matrix[student * itemCount + item];
      values[student] = isScores && value === MISSING ? NaN : value;
    }
    return numberColumn(id, values);
  });
  return [
    textColumn('student_id', exam.studentIds),
    ...exam.attributes.map(({ name, values }) => textColumn(name, values)),
    ...itemColumns,
  ];
}

export function compromisedItemsTable({ items }: Exam): Table {
  return [
    textColumn(
      'item_id',
      items.map((item) => item.id),
    ),
    numberColumn(
      'compromised',
      items.map((item) => Number(item.compromised)),
    ),
  ];
}
