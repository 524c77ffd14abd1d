import { indexes, InputError, listNames } from '../common';
import { MISSING, type Responses } from '../irt';

/** Sets of items joined by students who answered several of them. */
function linkedSets({ studentCount, itemCount, scores }: Responses): number[][] {
  const parent = indexes(itemCount);
  const rootOf = (item: number): number => {
    while (parent[item] !== item) item = parent[item] = parent[parent[item]];
    return item;
  };
  for (let student = 0, setCount = itemCount; student < studentCount && setCount > 1; student++) {
    for (let item = 0, first = -1; item < itemCount; item++) {
      if (scores[student * itemCount + item] === MISSING) continue;
      const root = rootOf(item);
      if (first < 0) first = root;
      if (root === first) continue;
      parent[root] = first;
      setCount--;
    }
  }
  const sets = Array.from(parent, (): number[] => []);
  parent.forEach((_, item) => sets[rootOf(item)].push(item));
  return sets.filter((set) => set.length > 0);
}

/** Without a link, a harder booklet cannot be told from weaker students. Supplied items are one. */
export function assertLinked(
  responses: Responses,
  ids: readonly string[],
  isSupplied: readonly boolean[],
): void {
  const sets = linkedSets(responses);
  const adrift = sets.findLast((set) => !set.some((item) => isSupplied[item]));
  if (sets.length === 1 || !adrift) return;
  throw new InputError(
    `The booklets are not linked: no student who answered ${listNames(adrift.map((item) => ids[item]))} answered any other item, so those items cannot be put on one scale with the rest. ` +
      'Give items that the booklets share the same id, supply parameters for some items of each booklet, or analyse each booklet by itself.',
  );
}
