/** 0, 1, …, count − 1. */
export function indexes(count: number): Int32Array {
  const all = new Int32Array(count);
  for (let index = 0; index < count; index++) all[index] = index;
  return all;
}

/** The positions of the values that pass a test. */
export function indexesWhere<Value>(
  values: ArrayLike<Value>,
  passes: (value: Value, index: number) => boolean,
): number[] {
  const found: number[] = [];
  for (let index = 0; index < values.length; index++) {
    if (passes(values[index], index)) found.push(index);
  }
  return found;
}

/** At most `limit` of the given members, evenly spaced, so that no seed is needed. */
export function evenSample(members: ArrayLike<number>, limit: number): Int32Array {
  const size = Math.min(members.length, limit);
  return indexes(size).map((pick) => members[Math.floor(((pick + 0.5) * members.length) / size)]);
}

/** Stable counting sort of `members` by a small whole-number key. */
export function sortByKey(
  members: Int32Array,
  keys: ArrayLike<number>,
  keyCount: number,
): Int32Array {
  const next = new Int32Array(keyCount + 1);
  for (let at = 0; at < members.length; at++) next[keys[members[at]] + 1]++;
  for (let key = 0; key < keyCount; key++) next[key + 1] += next[key];
  const sorted = new Int32Array(members.length);
  for (let at = 0; at < members.length; at++) sorted[next[keys[members[at]]]++] = members[at];
  return sorted;
}
