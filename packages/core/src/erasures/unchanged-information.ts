import type { ScoredSet } from '../differencing';
import { ABILITY_BOUND, ItemResponse, MISSING } from '../irt';

const STEP = 0.005;
/** One node past the upper bound, so that every ability has a node on each side. */
const NODES = Math.round((2 * ABILITY_BOUND) / STEP) + 2;

/**
 * Fisher's information in a student's unchanged answers, at an ability within the bounds. Nearly
 * everyone has a set of their own, so each item's is interpolated from a table.
 */
export function unchangedInformation({
  items,
  responses: { scores, itemCount },
}: ScoredSet): (student: number, ability: number) => number {
  const table = new Float64Array(NODES * itemCount);
  items.forEach((item, column) => {
    const response = new ItemResponse(item);
    for (let node = 0; node < NODES; node++)
      table[node * itemCount + column] = response.at(node * STEP - ABILITY_BOUND).information;
  });
  return (student, ability) => {
    const position = (ability + ABILITY_BOUND) / STEP;
    const node = Math.floor(position);
    let [below, above] = [0, 0];
    for (let column = 0; column < itemCount; column++) {
      if (scores[student * itemCount + column] === MISSING) continue;
      below += table[node * itemCount + column];
      above += table[(node + 1) * itemCount + column];
    }
    return below + (position - node) * (above - below);
  };
}
