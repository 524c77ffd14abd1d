import { aPrime, correlation, mean } from '../../stats';
import type { Category } from '../log/observation';
import { actionProbabilities, type Detector, type FeatureColumns, type Formula } from './detector';

/** One student in one lesson, as the trainer sees them. */
export interface Case {
  studentId: string;
  lesson: string;
  category: Category;
  /** The frequency of harmful gaming: 0 for everyone who is not GAMED-HURT. */
  target: number;
}

export interface TrainingSet extends FeatureColumns {
  reads: Detector['reads'];
  cases: Case[];
  /** Case c has the actions from `starts[c]` up to `starts[c + 1]`. */
  starts: Int32Array;
  /** Labels of single actions, where a researcher has coded them. NaN is not coded. */
  labels?: Float32Array;
}

export interface Accuracy {
  hurt: number;
  notHurt: number;
  nonGaming: number;
  /** Each figure is NaN if the cases cannot give it. */
  aPrimeNonGaming: number;
  aPrimeNotHurt: number;
  correlation: number;
}

export function startsOf(lengths: readonly number[]): Int32Array {
  const starts = new Int32Array(lengths.length + 1);
  lengths.forEach((length, at) => (starts[at + 1] = starts[at] + length));
  return starts;
}

export function selectCases(set: TrainingSet, chosen: readonly number[]): TrainingSet {
  if (chosen.length === set.starts.length - 1) return set;
  const starts = startsOf(chosen.map((at) => set.starts[at + 1] - set.starts[at]));
  const select = (column: Float32Array): Float32Array => {
    const kept = new Float32Array(starts[chosen.length]);
    chosen.forEach((at, k) =>
      kept.set(column.subarray(set.starts[at], set.starts[at + 1]), starts[k]),
    );
    return kept;
  };
  return {
    ...set,
    cases: chosen.map((at) => set.cases[at]),
    starts,
    columns: set.columns.map(select),
    labels: set.labels && select(set.labels),
  };
}

export function caseMeans(starts: Int32Array, values: Float64Array): Float64Array {
  return Float64Array.from(starts.subarray(1), (end, at) => mean(values.subarray(starts[at], end)));
}

export function predictedRates(formula: Formula, set: TrainingSet): Float64Array {
  return caseMeans(set.starts, actionProbabilities(formula, set));
}

export function targetsOf(cases: readonly Case[]): Float64Array {
  return Float64Array.from(cases, ({ target }) => target);
}

/** The paper's three measures. */
export function accuracyOf(cases: readonly Case[], rates: ArrayLike<number>): Accuracy {
  const ratesOf = (category: Category): number[] =>
    cases.flatMap((each, at) => (each.category === category ? rates[at] : []));
  const hurt = ratesOf('GAMED-HURT');
  const notHurt = ratesOf('GAMED-NOT-HURT');
  const nonGaming = ratesOf('NON-GAMING');
  // A detector that gives everyone one rate has no correlation, and must not drop out of a mean.
  const r = correlation(targetsOf(cases), rates) || 0;
  return {
    hurt: hurt.length,
    notHurt: notHurt.length,
    nonGaming: nonGaming.length,
    aPrimeNonGaming: aPrime(hurt, nonGaming),
    aPrimeNotHurt: aPrime(hurt, notHurt),
    correlation: cases.some(({ target }) => target !== cases[0].target) ? r : NaN,
  };
}

/** The mean of the figures that exist. */
export function meanOfKnown(values: readonly number[]): number {
  return mean(values.filter((value) => !Number.isNaN(value)));
}
