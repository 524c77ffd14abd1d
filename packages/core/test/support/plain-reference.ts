// The paper's formulas written the slow, obvious way, sharing no code with the product.

const logistic = (x) => 1 / (1 + Math.exp(-x));
const sum = (values) => values.reduce((total, value) => total + value, 0);

function probabilities({ model, a, d, c }, theta) {
  if (model === 'graded') {
    const atLeast = [1, ...d.map((intercept) => logistic(a * theta + intercept)), 0];
    return atLeast.slice(1).map((next, score) => atLeast[score] - next);
  }
  if (model === 'gpcm') {
    const terms = [0, ...d].map((intercept, score) => Math.exp(a * score * theta + intercept));
    return terms.map((term) => term / sum(terms));
  }
  const z = a * theta + d[0];
  return [(1 - c) * logistic(-z), c + (1 - c) * logistic(z)];
}

/** Equation 1. A score of null is an item not given. */
export function logLikelihood(items, scores, theta) {
  let total = 0;
  items.forEach((item, at) => {
    if (scores[at] !== null) total += Math.log(probabilities(item, theta)[scores[at]]);
  });
  return total;
}

/** The best point of a fine scan of [−4, 4], then of finer scans around it. */
function argMax(objective) {
  let [best, low, high] = [0, -4, 4];
  for (const step of [0.02, 1e-3, 5e-5, 2.5e-6]) {
    let highest = -Infinity;
    for (let at = 0; at <= Math.round((high - low) / step); at++) {
      const value = objective(low + at * step);
      if (value > highest) [highest, best] = [value, low + at * step];
    }
    [low, high] = [Math.max(-4, best - step), Math.min(4, best + step)];
  }
  return best;
}

const logNormal = (x, variance) =>
  -(x * x) / (2 * variance) - 0.5 * Math.log(2 * Math.PI * variance);
const logAdd = (x, y) =>
  x === -Infinity ? y : Math.max(x, y) + Math.log1p(Math.exp(-Math.abs(x - y)));

/** Equation 6 by the trapezoid rule in logs at two step sizes, with Richardson's extrapolation. */
export function logBayesFactor(first, second, step = 0.004) {
  const nodes = Array.from({ length: Math.round(30 / step) }, (_, at) => -11 + at * step);
  const [one, two] = [nodes.map(first), nodes.map(second)];
  const atStride = (stride) => {
    let [below, numerator, denominator] = [-Infinity, -Infinity, -Infinity];
    for (let at = 0; at < nodes.length; at += stride) {
      const f1 = one[at] + logNormal(nodes[at], 1);
      numerator = logAdd(
        numerator,
        logAdd(below, f1 - Math.LN2) + two[at] + logNormal(nodes[at], 10),
      );
      denominator = logAdd(denominator, f1 + two[at]);
      below = logAdd(below, f1);
    }
    return Math.log(2 * step * stride) + numerator - denominator;
  };
  const fine = atStride(1);
  return fine + Math.log((4 - Math.exp(atStride(2) - fine)) / 3);
}

export function differenceStatistics(secure, suspect, step?) {
  const first = (theta) => logLikelihood(secure.items, secure.scores, theta);
  const second = (theta) => logLikelihood(suspect.items, suspect.scores, theta);
  const pooled = (theta) => first(theta) + second(theta);
  const [theta1, theta2, theta] = [first, second, pooled].map(argMax);
  const lambda = 2 * (first(theta1) + second(theta2) - pooled(theta));
  const slr = Math.sign(theta2 - theta1) * Math.sqrt(Math.max(0, lambda));
  return { theta1, theta2, theta, slr, logBayesFactor: logBayesFactor(first, second, step) };
}

/** Σ ln ∫ L(θ) φ(θ) dθ over the students. */
export function marginalLogLikelihood(items, rows) {
  const nodes = Array.from({ length: 121 }, (_, at) => -6 + at * 0.1);
  const tables = nodes.map((theta) => items.map((item) => probabilities(item, theta)));
  const marginal = (scores) =>
    sum(
      nodes.map((theta, node) =>
        scores.reduce(
          (product, score, item) =>
            score === null ? product : product * tables[node][item][score],
          0.1 * Math.exp(logNormal(theta, 1)),
        ),
      ),
    );
  return sum(rows.map((scores) => Math.log(marginal(scores))));
}

export function rowsOf({ studentCount, itemCount, scores }) {
  return Array.from({ length: studentCount }, (_, student) =>
    Array.from(scores.subarray(student * itemCount, (student + 1) * itemCount), (score) =>
      score === 255 ? null : score,
    ),
  );
}
