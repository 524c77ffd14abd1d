/**
 * Symmetric positive definite systems on flat arrays, of which only the lower triangle is read.
 * Calibration solves tens of thousands of tiny ones, where a matrix library's allocations dominate.
 */

/** Overwrites the lower triangle with L, where LLᵀ is the matrix. False if there is no such L. */
export function choleskyFactor(matrix: Float64Array, size: number): boolean {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = matrix[row * size + column];
      for (let k = 0; k < column; k++) rest -= matrix[row * size + k] * matrix[column * size + k];
      if (column < row) matrix[row * size + column] = rest / matrix[column * size + column];
      else if (rest > 0) matrix[row * size + row] = Math.sqrt(rest);
      else return false;
    }
  }
  return true;
}

/** Overwrites `vector` with L⁻¹·vector. Entries before `first` must be zero. */
export function forwardSubstitute(factor: Float64Array, vector: Float64Array, first = 0): void {
  const size = vector.length;
  for (let row = first; row < size; row++) {
    let rest = vector[row];
    for (let k = first; k < row; k++) rest -= factor[row * size + k] * vector[k];
    vector[row] = rest / factor[row * size + row];
  }
}

/** Overwrites `vector` with matrix⁻¹·vector, and the matrix with its factor. False if singular. */
export function solveInPlace(matrix: Float64Array, vector: Float64Array): boolean {
  const size = vector.length;
  if (!choleskyFactor(matrix, size)) return false;
  forwardSubstitute(matrix, vector);
  for (let row = size - 1; row >= 0; row--) {
    for (let k = row + 1; k < size; k++) vector[row] -= matrix[k * size + row] * vector[k];
    vector[row] /= matrix[row * size + row];
  }
  return true;
}

export function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += left[at] * right[at];
  return sum;
}
