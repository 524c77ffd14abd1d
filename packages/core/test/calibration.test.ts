import { calibrate, itemCovariances } from '../src/calibration';
import { ITEM_MODELS, parametersOf, withParameters } from '../src/irt';
import { simulateExam } from '../src/simulation';
import { marginalLogLikelihood, rowsOf } from './support/plain-reference';

const simulate = (settings) => simulateExam({ compromised: 0, prevalence: 0, ...settings });
const guessingLogPrior = (items) =>
  items.reduce(
    (sum, { model, c }) => (model === '3pl' ? sum - 2 * (Math.log(c / (1 - c)) + 1.4) ** 2 : sum),
    0,
  );

/** Moves one parameter of one item; Rasch items move their shared slope together. */
function nudged(items, at, parameter, by) {
  return items.map((item, other) =>
    other === at || (item.model === 'rasch' && parameter === 0)
      ? withParameters(item, parametersOf(item).with(parameter, parametersOf(item)[parameter] + by))
      : item,
  );
}

test.each(ITEM_MODELS)('%s estimates are a maximum of the plain marginal likelihood', (model) => {
  const { responses } = simulate({ students: 400, items: 8, missing: 0.15, model, seed: 5 }).exam;
  const rows = rowsOf(responses);
  const fit = calibrate(responses, Array(8).fill(model));
  expect(fit.converged).toBe(true);
  expect(fit.logLikelihood).toBeCloseTo(marginalLogLikelihood(fit.items, rows), 3);
  const objective = (items) => marginalLogLikelihood(items, rows) + guessingLogPrior(items);
  parametersOf(fit.items[2]).forEach((_, parameter) => {
    const slope =
      (objective(nudged(fit.items, 2, parameter, 1e-4)) -
        objective(nudged(fit.items, 2, parameter, -1e-4))) /
      2e-4;
    expect(Math.abs(slope)).toBeLessThan(0.005);
  });
});

test('a large sample recovers the true items, within the stated standard errors', () => {
  const { exam, trueItems } = simulate({ students: 20_000, items: 40, seed: 2 });
  const fit = calibrate(exam.responses, Array(40).fill('2pl'));
  const covariances = itemCovariances(exam.responses, fit, Array(40).fill(false));
  const z = fit.items.flatMap((item, at) =>
    parametersOf(item).map(
      (value, p) => (value - parametersOf(trueItems[at])[p]) / Math.sqrt(covariances[at][p][p]),
    ),
  );
  const spread = Math.sqrt(z.reduce((sum, value) => sum + value ** 2, 0) / z.length);
  expect(spread).toBeGreaterThan(0.7);
  expect(spread).toBeLessThan(1.3);
});

test('with one item free, its variance is the inverse curvature of the plain likelihood', () => {
  const { exam, trueItems } = simulate({ students: 500, items: 6, model: 'rasch', seed: 9 });
  const rows = rowsOf(exam.responses);
  const items = calibrate(exam.responses, Array(6).fill('rasch')).items;
  const fit = { items, population: { mean: 0, sd: 1 } };
  const [covariance] = itemCovariances(
    exam.responses,
    fit,
    trueItems.map((_, at) => at > 0),
  );
  const at = (by) => marginalLogLikelihood(nudged(items, 0, 1, by), rows);
  expect(covariance[1][1]).toBeCloseTo(1e-4 / (2 * at(0) - at(0.01) - at(-0.01)), 5);
});

test('supplied items stay as given and fix the scale for the rest', () => {
  const { exam, trueItems } = simulate({ students: 8000, items: 30, seed: 4 });
  // On this scale the cohort has mean 1 and standard deviation 2.
  const stretched = trueItems.map(({ model, a, d, c }) => ({
    model,
    a: a / 2,
    d: [d[0] - a / 2],
    c,
  }));
  const fit = calibrate(
    exam.responses,
    stretched.map((item, at) => (at < 15 ? item : '2pl')),
  );
  expect(fit.items.slice(0, 15)).toEqual(stretched.slice(0, 15));
  expect(fit.population).toEqual({ mean: expect.closeTo(1, 1), sd: expect.closeTo(2, 1) });
  fit.items.forEach((item, at) => expect(Math.abs(item.a - stretched[at].a)).toBeLessThan(0.08));
});

test('a cohort large enough to be interpolated still gives the plain likelihood and its maximum', () => {
  const { responses } = simulate({ students: 3000, items: 6, seed: 7 }).exam;
  const rows = rowsOf(responses);
  const { items, logLikelihood } = calibrate(responses, Array(6).fill('2pl'));
  const at = (by) => marginalLogLikelihood(nudged(items, 1, 0, by), rows);
  expect(logLikelihood).toBeCloseTo(at(0), 2);
  expect(Math.abs(at(1e-4) - at(-1e-4)) / 2e-4).toBeLessThan(0.005);
});
