import type { FeatureColumns } from './detector';
import type { TrainingSet } from './training-set';

/** Where a feature is not zero. Most products are zero for most actions, and cannot move those. */
interface Support {
  actions: Int32Array;
  values: Float32Array;
  /** Case c has the entries from `starts[c]` up to `starts[c + 1]`. */
  starts: Int32Array;
}

/** A term without its weight: the product of `support.values` and `factor`. */
export interface Candidate {
  features: string[];
  support: Support;
  factor: Float32Array;
  /** The mean size of the product where it is not zero. */
  size: number;
}

/** Linear, quadratic and interaction terms, less those that are always zero or repeat another. */
export function candidateTerms(set: TrainingSet, { names, columns }: FeatureColumns): Candidate[] {
  const supports = columns.map((column) => supportOf(column, set.starts));
  const ones = new Float32Array(columns[0].length).fill(1);
  const linear = names.map((name, k) => ({ features: [name], support: supports[k], factor: ones }));
  const products = names.flatMap((name, k) =>
    names.slice(k).map((other, offset) => {
      const pair = [k, k + offset];
      const [sparser, denser] = pair.sort(
        (a, b) => supports[a].values.length - supports[b].values.length,
      );
      return { features: [name, other], support: supports[sparser], factor: columns[denser] };
    }),
  );
  const seen = new Set<number>();
  return [...linear, ...products].flatMap((candidate) => {
    const { size, fingerprint } = survey(candidate.support, candidate.factor);
    if (!(size > 0) || seen.has(fingerprint)) return [];
    seen.add(fingerprint);
    return { ...candidate, size };
  });
}

function supportOf(column: Float32Array, caseStarts: Int32Array): Support {
  const actions = new Int32Array(column.length);
  const starts = new Int32Array(caseStarts.length);
  let count = 0;
  for (let each = 1; each < starts.length; each++) {
    for (let at = caseStarts[each - 1]; at < caseStarts[each]; at++) {
      if (column[at] !== 0) actions[count++] = at;
    }
    starts[each] = count;
  }
  const values = new Float32Array(count);
  for (let k = 0; k < count; k++) values[k] = column[actions[k]];
  return { actions: actions.slice(0, count), values, starts };
}

function survey(
  { actions, values }: Support,
  factor: Float32Array,
): { size: number; fingerprint: number } {
  let [sum, count, fingerprint] = [0, 0, 0];
  for (let k = 0; k < actions.length; k++) {
    const product = values[k] * factor[actions[k]];
    sum += Math.abs(product);
    count += Number(product !== 0);
    fingerprint +=
      product * Math.imul(actions[k] + 1, Math.imul(actions[k] + 7, 0x9e3779b1) ^ 0x5bd1);
  }
  return { size: sum / count, fingerprint };
}
