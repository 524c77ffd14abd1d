/** The score of an item that the student was not given. */
export const MISSING = 255;

/** Item scores 0, 1, 2, …, one student after another. */
export interface Responses {
  studentCount: number;
  itemCount: number;
  scores: Uint8Array;
}

export function selectItems(responses: Responses, items: readonly number[]): Responses {
  const { studentCount, itemCount, scores } = responses;
  if (items.length === itemCount && items.every((item, at) => item === at)) return responses;
  const columns = Int32Array.from(items);
  const selected = new Uint8Array(studentCount * columns.length);
  for (let student = 0, to = 0; student < studentCount; student++) {
    const from = student * itemCount;
    for (let at = 0; at < columns.length; at++) selected[to++] = scores[from + columns[at]];
  }
  return { studentCount, itemCount: columns.length, scores: selected };
}

export function selectStudents(responses: Responses, students: ArrayLike<number>): Responses {
  const { itemCount, scores } = responses;
  return {
    studentCount: students.length,
    itemCount,
    scores: selectRows(scores, itemCount, students),
  };
}

/** Some rows of any students × items matrix. */
export function selectRows<Matrix extends Uint8Array | Float32Array>(
  matrix: Matrix,
  itemCount: number,
  students: ArrayLike<number>,
): Matrix {
  const selected = new (matrix instanceof Float32Array ? Float32Array : Uint8Array)(
    students.length * itemCount,
  );
  for (let at = 0; at < students.length; at++) {
    const from = students[at] * itemCount;
    selected.set(matrix.subarray(from, from + itemCount), at * itemCount);
  }
  return selected as Matrix;
}

/** For each item, how many students earned each score from 0 to the highest seen. */
export function countScores({ studentCount, itemCount, scores }: Responses): number[][] {
  const counts = new Int32Array(itemCount * 256);
  for (let student = 0, at = 0; student < studentCount; student++) {
    for (let item = 0; item < itemCount; item++) counts[scores[at++] * itemCount + item]++;
  }
  return Array.from({ length: itemCount }, (_, item) => {
    const byScore = Array.from({ length: MISSING }, (_, score) => counts[score * itemCount + item]);
    return byScore.slice(0, byScore.findLastIndex((count) => count > 0) + 1);
  });
}
