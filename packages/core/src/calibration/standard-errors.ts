import { evenSample, indexes, sortByKey } from '../common';
import {
  MISSING,
  PackedResponses,
  parametersOf,
  selectStudents,
  withParameters,
  type Item,
  type Responses,
} from '../irt';
import { choleskyFactor, dot, forwardSubstitute } from '../stats';
import { quadratureFor, type Calibration } from './calibrate';
import { EStep, type ItemExpectations } from './e-step';
import { GUESSING_PRIOR, itemObjective } from './item-objective';
import { subtractMissingInformation } from './missing-information';

/** The covariance of one item's estimates, in the order of `parametersOf`. */
export type Covariance = number[][];

/** Beyond this many answers to every item, a sample of the students gives errors within about 2%. */
const ANSWERS_PER_ITEM_NEEDED = 5000;
const DIFFERENCE_STEP = 1e-5;

/**
 * Each calibrated item's block of the inverse observed information. An entry is undefined for a
 * supplied item, and all are if the data do not determine the parameters.
 */
export function itemCovariances(
  allResponses: Responses,
  { items, population }: Calibration,
  isSupplied: readonly boolean[],
): (Covariance | undefined)[] {
  const responses = representativeSample(allResponses);
  const sampledShare = responses.studentCount / allResponses.studentCount;
  const packed = new PackedResponses(responses, items);
  const grid = quadratureFor(items, packed.mostAnswered);
  const expected = new EStep(packed).run(items, population, grid).items;
  const { slots, size } = assignSlots(items, isSupplied);

  const information = new Float64Array(size * size);
  items.forEach((item, at) => {
    if (isSupplied[at]) return;
    const block = completeInformation(item, expected[at], grid.nodes);
    // The prior counts once, however few of the students are sampled.
    if (item.model === '3pl') block[2][2] -= (1 - sampledShare) / GUESSING_PRIOR.sd ** 2;
    slots[at].forEach((row, p) =>
      slots[at].forEach((column, q) => {
        if (column >= 0 && column <= row) information[row * size + column] += block[p][q];
      }),
    );
  });
  subtractMissingInformation(information, size, slots, {
    responses,
    packed,
    items,
    population,
    grid,
  });
  if (!choleskyFactor(information, size)) return items.map(() => undefined);

  return slots.map((itemSlots, at) => {
    if (isSupplied[at]) return undefined;
    const columns = itemSlots.map((slot) => inverseFactorColumn(information, size, slot));
    return columns.map((left) => columns.map((right) => sampledShare * dot(left, right)));
  });
}

/** Rasch items share the row of their slope, or have none (−1) if a supplied one fixes it. */
function assignSlots(
  items: readonly Item[],
  isSupplied: readonly boolean[],
): { slots: number[][]; size: number } {
  let size = 0;
  let raschSlope = items.some((item, at) => isSupplied[at] && item.model === 'rasch')
    ? -1
    : undefined;
  const slots = items.map((item, at) => {
    if (isSupplied[at]) return [];
    if (item.model === 'rasch') return [(raschSlope ??= size++), size++];
    return parametersOf(item).map(() => size++);
  });
  return { slots, size };
}

/** Minus the Hessian of the item's expected log-likelihood, by differences of its gradient. */
function completeInformation(
  item: Item,
  expected: ItemExpectations,
  nodes: Float64Array,
): number[][] {
  const parameters = parametersOf(item);
  return parameters.map((value, p) => {
    const gradientAt = (shift: number): Float64Array =>
      itemObjective(withParameters(item, parameters.with(p, value + shift)), expected, nodes)
        .gradient;
    const above = gradientAt(DIFFERENCE_STEP);
    return Array.from(
      gradientAt(-DIFFERENCE_STEP),
      (below, q) => (below - above[q]) / (2 * DIFFERENCE_STEP),
    );
  });
}

function inverseFactorColumn(factor: Float64Array, size: number, slot: number): Float64Array {
  const column = new Float64Array(size);
  if (slot < 0) return column;
  column[slot] = 1;
  forwardSubstitute(factor, column, slot);
  return column;
}

/** Students spread evenly over the range of total scores, as many as the rarest item needs. */
function representativeSample(responses: Responses): Responses {
  const { studentCount, itemCount, scores } = responses;
  const answers = new Int32Array(itemCount);
  const totals = new Int32Array(studentCount);
  for (let student = 0, at = 0; student < studentCount; student++) {
    for (let item = 0; item < itemCount; item++, at++) {
      if (scores[at] === MISSING) continue;
      answers[item]++;
      totals[student] += scores[at];
    }
  }
  const share = ANSWERS_PER_ITEM_NEEDED / Math.min(...answers);
  if (share >= 1) return responses;
  const byTotal = sortByKey(indexes(studentCount), totals, itemCount * MISSING);
  return selectStudents(responses, evenSample(byTotal, Math.ceil(share * studentCount)));
}
