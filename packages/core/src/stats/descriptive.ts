export function mean(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum / values.length;
}

export function median(values: ArrayLike<number>): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Pearson's r. NaN if either side does not vary. */
export function correlation(left: ArrayLike<number>, right: ArrayLike<number>): number {
  const [leftMean, rightMean] = [mean(left), mean(right)];
  let [product, leftSquares, rightSquares] = [0, 0, 0];
  for (let at = 0; at < left.length; at++) {
    product += (left[at] - leftMean) * (right[at] - rightMean);
    leftSquares += (left[at] - leftMean) ** 2;
    rightSquares += (right[at] - rightMean) ** 2;
  }
  const varies = Math.min(leftSquares, rightSquares) > 1e-20;
  return varies ? product / Math.sqrt(leftSquares * rightSquares) : NaN;
}
