import { ignoreProgress, indexesWhere, type Progress } from '../common';
import {
  AbilityGrid,
  countScores,
  PackedResponses,
  parametersOf,
  peakInformation,
  rescaleItem,
  withParameters,
  type Item,
  type ItemModel,
  type Responses,
} from '../irt';
import { clamp, findFixedPoint, type Ascent } from '../stats';
import { EStep, type Expectations, type Population } from './e-step';
import { itemLogPrior } from './item-objective';
import { boundSlope, improveItem, improveRaschItems, isOrdered, STEEPEST_SLOPE } from './m-step';
import { startingItem } from './starting-values';

export interface Calibration {
  items: Item[];
  /** Standard normal, unless supplied items fix the scale. */
  population: Population;
  logLikelihood: number;
  iterations: number;
  converged: boolean;
}

export interface CalibrationOptions {
  progress?: Progress;
  /** From `countScores`, if the caller has them already. */
  scoreCounts?: readonly (readonly number[])[];
}

const TOLERANCE = 2e-6;
const MAX_ITERATIONS = 1000;
const QUADRATURE_BOUND = 6;
const NARROWEST_POPULATION = 0.2;

/**
 * Marginal maximum likelihood by EM. For each column of the responses, `plan` holds a model to fit
 * or a supplied item to keep as it is.
 */
export function calibrate(
  responses: Responses,
  plan: readonly (ItemModel | Item)[],
  { progress = ignoreProgress, scoreCounts = countScores(responses) }: CalibrationOptions = {},
): Calibration {
  const fit = new EmFit(responses, plan, scoreCounts);
  const { point, iterations, converged } = findFixedPoint((from) => fit.ascend(from), fit.start, {
    tolerance: TOLERANCE,
    maxIterations: MAX_ITERATIONS,
    onIteration: (change) =>
      progress(clamp(Math.log(change) / Math.log(TOLERANCE), 0, 1), 'Calibrating items'),
  });
  return { ...fit.decode(point), logLikelihood: fit.logLikelihood, iterations, converged };
}

/** The trapezoid rule's error is below 1e-6 with nodes 1.15 posterior standard deviations apart. */
export function quadratureFor(items: readonly Item[], mostAnswered: number): AbilityGrid {
  const steepest = Math.max(...items.map((item) => Math.abs(item.a)));
  const precision = peakInformation(items, mostAnswered) + 1;
  const nodesPerUnit = Math.ceil(Math.max(3, steepest, Math.sqrt(precision) / 1.15));
  return new AbilityGrid(-QUADRATURE_BOUND, QUADRATURE_BOUND, nodesPerUnit);
}

type Estimates = Pick<Calibration, 'items' | 'population'>;

/** One EM cycle as a map on the vector of free parameters. */
class EmFit {
  readonly start: Float64Array;
  logLikelihood = -Infinity;
  private readonly template: Item[];
  private readonly free: number[];
  private readonly anchored: boolean;
  private readonly raschSlopeIsFree: boolean;
  private readonly packed: PackedResponses;
  private readonly eStep: EStep;
  private grid?: AbilityGrid;
  private cycles = 0;

  constructor(
    responses: Responses,
    plan: readonly (ItemModel | Item)[],
    scoreCounts: readonly (readonly number[])[],
  ) {
    const raschAnchor = plan.find(
      (entry): entry is Item => typeof entry !== 'string' && entry.model === 'rasch',
    );
    this.template = plan.map((entry, item) =>
      typeof entry === 'string'
        ? startingItem(entry, scoreCounts[item], entry === 'rasch' ? (raschAnchor?.a ?? 1) : 1)
        : entry,
    );
    this.free = indexesWhere(plan, (entry) => typeof entry === 'string');
    this.anchored = this.free.length < plan.length;
    this.raschSlopeIsFree = !raschAnchor;
    this.packed = new PackedResponses(responses, this.template);
    this.eStep = new EStep(this.packed);
    this.start = this.encode({ items: this.template, population: { mean: 0, sd: 1 } });
  }

  ascend(point: Float64Array): Ascent {
    const { items, population } = this.decode(point);
    if (!items.every(isOrdered)) return { objective: -Infinity, next: point };
    const grid = this.refineGrid(items);
    const expected = this.eStep.run(items, population, grid);
    this.logLikelihood = expected.logLikelihood;
    const objective = this.free.reduce(
      (sum, item) => sum + itemLogPrior(items[item]),
      expected.logLikelihood,
    );
    return { objective, next: this.encode(this.maximise(items, expected, grid.nodes)) };
  }

  decode(point: Float64Array): Estimates {
    const items = [...this.template];
    let at = 2;
    for (const item of this.free) {
      const size = parametersOf(items[item]).length;
      items[item] = boundSlope(withParameters(items[item], point.subarray(at, (at += size))));
    }
    return { items, population: { mean: point[0], sd: Math.max(point[1], NARROWEST_POPULATION) } };
  }

  private encode({ items, population: { mean, sd } }: Estimates): Float64Array {
    const parameters = this.free.flatMap((item) => parametersOf(boundSlope(items[item])));
    return Float64Array.from([mean, Math.max(sd, NARROWEST_POPULATION), ...parameters]);
  }

  private maximise(current: Item[], expected: Expectations, nodes: Float64Array): Estimates {
    const items = [...current];
    const rasch = this.free.filter((item) => items[item].model === 'rasch');
    improveRaschItems(
      rasch.map((item) => items[item]),
      rasch.map((item) => expected.items[item]),
      nodes,
      this.raschSlopeIsFree,
    ).forEach((improved, at) => (items[rasch[at]] = improved));
    for (const item of this.free) {
      if (items[item].model === 'rasch') continue;
      items[item] = improveItem(items[item], expected.items[item], nodes);
    }
    if (this.anchored) return { items, population: expected.population };
    // Parameter expansion (Liu, Rubin and Wu, 1998): plain EM corrects the scale only very slowly.
    // A slope at its bound cannot be rescaled with the rest, so the scale is then left alone.
    const atBound = items.some((item) => Math.abs(item.a) >= STEEPEST_SLOPE);
    const { mean } = expected.population;
    const sd = atBound ? 1 : expected.population.sd;
    return {
      items: items.map((item) => rescaleItem(item, mean, sd)),
      population: { mean: 0, sd: 1 },
    };
  }

  /** Looks again at cycles 1, 2, 4, 8, …, and only ever refines, so that EM can settle. */
  private refineGrid(items: readonly Item[]): AbilityGrid {
    this.cycles++;
    if (this.grid && !Number.isInteger(Math.log2(this.cycles))) return this.grid;
    const wanted = quadratureFor(items, this.packed.mostAnswered);
    if (!this.grid || wanted.nodesPerUnit > this.grid.nodesPerUnit) this.grid = wanted;
    return this.grid;
  }
}
