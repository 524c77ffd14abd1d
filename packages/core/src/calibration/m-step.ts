import { parametersOf, withParameters, type Item } from '../irt';
import { clamp, solveInPlace } from '../stats';
import type { ItemExpectations } from './e-step';
import { itemObjective } from './item-objective';

/** In a small sample an item can split the students perfectly, and its slope then has no maximum. */
export const STEEPEST_SLOPE = 8;

/** A step this short stays where the quadratic model holds, and needs no check. */
const SAFE_STEP = 0.05;
const LONGEST_STEP = 1;
const HALVINGS = 8;

/** One step of Fisher scoring, halved until it helps. EM needs an improvement, not the maximum. */
export function improveItem(item: Item, expected: ItemExpectations, nodes: Float64Array): Item {
  const { value, gradient, information } = itemObjective(item, expected, nodes);
  if (Math.abs(item.a) >= STEEPEST_SLOPE && gradient[0] * item.a > 0)
    holdSlope(gradient, information);
  const direction = gradient;
  if (!solveInPlace(information, direction)) return item;
  const length = Math.max(...direction.map(Math.abs));
  const start = parametersOf(item);
  let share = Math.min(1, LONGEST_STEP / length);
  for (let halving = 0; halving < HALVINGS; halving++, share /= 2) {
    const candidate = withParameters(
      item,
      start.map((from, p) => from + share * direction[p]),
    );
    if (!isOrdered(candidate)) continue;
    if (share * length < SAFE_STEP) return candidate;
    if (itemObjective(candidate, expected, nodes).value >= value) return candidate;
  }
  return item;
}

function holdSlope(gradient: Float64Array, information: Float64Array): void {
  gradient[0] = 0;
  for (let p = 1; p < gradient.length; p++) information[p * gradient.length] = 0;
}

/** A graded item's intercepts must fall, or a score would have negative probability. */
export function isOrdered({ model, d }: Item): boolean {
  return model !== 'graded' || d.every((intercept, k) => k === 0 || intercept < d[k - 1]);
}

/** One Newton step for Rasch items: each has its own intercept, and all share one slope. */
export function improveRaschItems(
  items: readonly Item[],
  expected: readonly ItemExpectations[],
  nodes: Float64Array,
  slopeIsFree: boolean,
): Item[] {
  const objectives = items.map((item, at) => itemObjective(item, expected[at], nodes));
  let slopeGradient = 0;
  let slopeInformation = 0;
  for (const { gradient, information } of objectives) {
    const [slope, , cross, intercept] = information;
    slopeGradient += gradient[0] - (cross / intercept) * gradient[1];
    slopeInformation += slope - (cross / intercept) * cross;
  }
  const limit = (step: number): number => clamp(step, -LONGEST_STEP, LONGEST_STEP);
  const slopeStep = slopeIsFree ? limit(slopeGradient / slopeInformation) : 0;
  return items.map((item, at) => {
    const { gradient, information } = objectives[at];
    const interceptStep = limit((gradient[1] - information[2] * slopeStep) / information[3]);
    return withParameters(item, [item.a + slopeStep, item.d[0] + interceptStep]);
  });
}

export function boundSlope(item: Item): Item {
  if (Math.abs(item.a) <= STEEPEST_SLOPE) return item;
  return { ...item, a: Math.sign(item.a) * STEEPEST_SLOPE };
}
