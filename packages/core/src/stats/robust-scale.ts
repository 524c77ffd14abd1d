/** The median absolute deviation of a standard normal variable. */
const NORMAL_MAD = 0.6744897501960817;

export interface Scale {
  centre: number;
  spread: number;
}

/** The values that are not NaN, from lowest to highest. */
export function sortedValues(values: Float64Array): Float64Array {
  return values.filter((value) => !Number.isNaN(value)).sort();
}

/** Linear interpolation between order statistics, as R's default. */
export function quantileOfSorted(sorted: Float64Array, share: number): number {
  const position = share * (sorted.length - 1);
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}

/** The median, and the median absolute deviation scaled to estimate a normal's SD. NaN is skipped. */
export function robustScale(values: Float64Array): Scale {
  const sorted = sortedValues(values);
  const centre = quantileOfSorted(sorted, 0.5);
  const deviations = sorted.map((value) => Math.abs(value - centre)).sort();
  return { centre, spread: quantileOfSorted(deviations, 0.5) / NORMAL_MAD };
}
