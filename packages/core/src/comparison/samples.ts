/** One value for each of a group's students. */
export interface Sample {
  values: ReadonlyMap<number, number>;
  /** Samples with one condition measure the same thing, as two cohorts' runs of one analysis do. */
  condition: string;
}

/** Each student once, with the mean of the values that they have. NaN is skipped. */
export function meanByStudent(
  entries: Iterable<readonly [student: number, value: number]>,
): Map<number, number> {
  const means = new Map<number, number>();
  const repeats = new Map<number, number>();
  for (const [student, value] of entries) {
    if (Number.isNaN(value)) continue;
    const before = means.get(student);
    if (before === undefined) {
      means.set(student, value);
    } else {
      const count = (repeats.get(student) ?? 1) + 1;
      repeats.set(student, count);
      means.set(student, before + (value - before) / count);
    }
  }
  return means;
}

/** The students of all the samples, each counted once. */
export function pooled(samples: readonly Sample[]): Map<number, number> {
  return meanByStudent(samples.flatMap(({ values }) => [...values]));
}

export function mapValues(
  { values, condition }: Sample,
  change: (value: number, student: number) => number,
): Sample {
  const changed = new Map<number, number>();
  for (const [student, value] of values) changed.set(student, change(value, student));
  return { values: changed, condition };
}

/** How many students two samples share, and the sum of their squared differences. */
export function overlapOf(first: Sample, second: Sample): { shared: number; squares: number } {
  if (first.values.size > second.values.size) return overlapOf(second, first);
  let [shared, squares] = [0, 0];
  for (const [student, value] of first.values) {
    const other = second.values.get(student);
    if (other === undefined) continue;
    shared++;
    squares += (value - other) ** 2;
  }
  return { shared, squares };
}
