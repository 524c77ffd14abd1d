import type { Progress } from '../../common';
import { clamp, logistic, logit, mean } from '../../stats';
import type { Formula } from './detector';
import { targetsOf, type TrainingSet } from './training-set';

/** A student's frequency is taken to be worth this many separate observations. */
const OBSERVATIONS = 10;
/** On the standardised weights. Chosen on held-out lessons of simulated corpora. */
const LASSO = 1;
const RIDGE = 1;
const TOLERANCE = 1e-3;
const MAX_ITERATIONS = 40;

/** Stretches of actions whose share of gaming was seen, each worth `trials` observations. */
interface Bags {
  firsts: ArrayLike<number>;
  ends: ArrayLike<number>;
  shares: ArrayLike<number>;
  trials: number;
}

interface Fit {
  /** The intercept is last. */
  weights: Float64Array;
  probabilities: Float64Array;
  rates: Float64Array;
  objective: number;
}

/**
 * Each action has a probability of being gaming, logistic in its features. Their mean is the
 * student's rate, and the observed frequency is binomial at that rate. An elastic-net penalty
 * leaves few terms. Fitted by proximal Fisher scoring. Undefined if no term is left.
 */
export function trainLogistic(set: TrainingSet, progress: Progress): Formula | undefined {
  const bags = bagsOf(set);
  const scaled = set.columns.map(standardised);
  const columns = [...scaled.map(({ values }) => values), set.columns[0].map(() => 1)];
  const start = new Float64Array(columns.length);
  start[scaled.length] = logit(clamp(mean(bags.shares), 1e-4, 1 - 1e-4));
  let fit = evaluate(columns, bags, start);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    progress(iteration / MAX_ITERATIONS, 'Fitting the weights');
    const { weights, objective } = fit;
    const aim = penalisedStep(columns, bags, fit);
    for (let reach = 1; reach > 1e-3 && fit.objective === objective; reach /= 2) {
      const tried = evaluate(
        columns,
        bags,
        weights.map((from, k) => from + reach * (aim[k] - from)),
      );
      if (tried.objective > objective) fit = tried;
    }
    if (fit.objective - objective < TOLERANCE) break;
  }
  const rounded = (value: number): number => Number(value.toPrecision(6));
  const used = [...scaled.keys()]
    .filter((k) => Math.abs(fit.weights[k]) > 1e-3)
    .sort((a, b) => Math.abs(fit.weights[b]) - Math.abs(fit.weights[a]));
  if (used.length === 0) return undefined;
  const weightOf = (k: number): number => fit.weights[k] / scaled[k].scale;
  const shift = used.reduce((sum, k) => sum + weightOf(k) * scaled[k].centre, 0);
  return {
    method: 'logistic',
    intercept: rounded(fit.weights[scaled.length] - shift),
    terms: used.map((k) => ({ weight: rounded(weightOf(k)), features: [set.names[k]] })),
  };
}

function bagsOf({ labels, starts, cases }: TrainingSet): Bags {
  if (!labels) {
    return {
      firsts: starts,
      ends: starts.subarray(1),
      shares: targetsOf(cases),
      trials: OBSERVATIONS,
    };
  }
  const firsts = [...labels.keys()].filter((at) => !Number.isNaN(labels[at]));
  return {
    firsts,
    ends: firsts.map((at) => at + 1),
    shares: firsts.map((at) => labels[at]),
    trials: 1,
  };
}

function standardised(column: Float32Array): {
  values: Float32Array;
  centre: number;
  scale: number;
} {
  const centre = mean(column);
  const values = new Float32Array(column.length);
  let squares = 0;
  for (let at = 0; at < column.length; at++) squares += (column[at] - centre) ** 2;
  const scale = Math.sqrt(squares / column.length) || 1;
  for (let at = 0; at < column.length; at++) values[at] = (column[at] - centre) / scale;
  return { values, centre, scale };
}

function evaluate(columns: Float32Array[], bags: Bags, weights: Float64Array): Fit {
  const probabilities = new Float64Array(columns[0].length);
  const rates = new Float64Array(bags.shares.length);
  let objective = 0;
  columns.forEach((column, k) => {
    const weight = weights[k];
    if (weight === 0) return;
    for (let at = 0; at < column.length; at++) probabilities[at] += weight * column[at];
    if (k < columns.length - 1) objective -= LASSO * Math.abs(weight) + (RIDGE * weight ** 2) / 2;
  });
  for (let bag = 0; bag < rates.length; bag++) {
    const [first, end, share] = [bags.firsts[bag], bags.ends[bag], bags.shares[bag]];
    let sum = 0;
    for (let at = first; at < end; at++) sum += probabilities[at] = logistic(probabilities[at]);
    const rate = (rates[bag] = clamp(sum / (end - first), 1e-10, 1 - 1e-10));
    objective += bags.trials * (share * Math.log(rate) + (1 - share) * Math.log(1 - rate));
  }
  return { weights, probabilities, rates, objective };
}

/** The maximum of the penalised quadratic approximation, by coordinate ascent. */
function penalisedStep(columns: Float32Array[], bags: Bags, fit: Fit): Float64Array {
  const size = columns.length;
  const variances = fit.probabilities.map((p) => p * (1 - p));
  const score = new Float64Array(size);
  const information = columns.map(() => new Float64Array(size));
  const slopes = new Float64Array(size);
  fit.rates.forEach((rate, bag) => {
    const [first, end] = [bags.firsts[bag], bags.ends[bag]];
    const precision = bags.trials / (rate * (1 - rate));
    for (let k = 0; k < size; k++) {
      const column = columns[k];
      let sum = 0;
      for (let at = first; at < end; at++) sum += variances[at] * column[at];
      slopes[k] = sum / (end - first);
      score[k] += precision * (bags.shares[bag] - rate) * slopes[k];
      for (let j = 0; j <= k; j++) information[k][j] += precision * slopes[k] * slopes[j];
    }
  });
  information.forEach((row, k) => row.forEach((_, j) => j > k && (row[j] = information[j][k])));
  const weights = fit.weights.slice();
  for (let sweep = 0, moved = 1; sweep < 500 && moved > 1e-6; sweep++) {
    moved = 0;
    information.forEach((row, k) => {
      const [lasso, ridge] = k < size - 1 ? [LASSO, RIDGE] : [0, 1e-9];
      const pull = score[k] + row[k] * weights[k];
      const next = (Math.sign(pull) * Math.max(Math.abs(pull) - lasso, 0)) / (row[k] + ridge);
      const change = next - weights[k];
      for (let j = 0; change !== 0 && j < size; j++) score[j] -= row[j] * change;
      weights[k] = next;
      moved = Math.max(moved, Math.abs(change));
    });
  }
  return weights;
}
