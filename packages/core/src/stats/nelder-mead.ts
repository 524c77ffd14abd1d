export interface Maximum {
  point: number[];
  value: number;
}

export interface SearchOptions {
  /** The size of the first simplex along each axis. */
  step: number;
  /** The search ends when the simplex's values lie within this of each other. */
  tolerance: number;
  maxIterations?: number;
}

/** Nelder and Mead's (1965) search for the maximum of a smooth function of a few variables. */
export function maximise(
  objective: (point: readonly number[]) => number,
  start: readonly number[],
  { step, tolerance, maxIterations = 500 }: SearchOptions,
): Maximum {
  const evaluate = (point: number[]): Maximum => {
    const value = objective(point);
    return { point, value: Number.isNaN(value) ? -Infinity : value };
  };
  const last = start.length;
  let simplex = [[...start], ...start.map((value, axis) => start.with(axis, value + step))].map(
    evaluate,
  );
  for (let iteration = 0; ; iteration++) {
    simplex.sort((left, right) => right.value - left.value);
    const [best] = simplex;
    const worst = simplex[last];
    if (best.value - worst.value < tolerance || iteration === maxIterations) return best;
    const kept = simplex.slice(0, last);
    const centre = start.map(
      (_, axis) => kept.reduce((sum, { point }) => sum + point[axis], 0) / last,
    );
    const along = (reach: number): Maximum =>
      evaluate(centre.map((middle, axis) => middle + reach * (middle - worst.point[axis])));
    const better = (left: Maximum, right: Maximum): Maximum =>
      left.value > right.value ? left : right;

    const reflected = along(1);
    if (reflected.value > best.value) simplex[last] = better(along(2), reflected);
    else if (reflected.value > simplex[last - 1].value) simplex[last] = reflected;
    else {
      const contracted = along(reflected.value > worst.value ? 0.5 : -0.5);
      if (contracted.value > better(reflected, worst).value) simplex[last] = contracted;
      else {
        simplex = simplex.map(({ point }) =>
          evaluate(point.map((value, axis) => (value + best.point[axis]) / 2)),
        );
      }
    }
  }
}
