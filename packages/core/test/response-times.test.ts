import fc from 'fast-check';
import {
  calibrateTimes,
  combinedPValue,
  logFactorOfZ,
  rapidGuesses,
  speedDifference,
  withTimeEvidence,
} from '../src/response-times';
import { Random } from '../src/stats';
import { simulateAndAnalyse } from './support/runs';

test('calibration recovers the parameters that made the times, with a third of them missing', () => {
  const random = new Random(3);
  const truth = [1.5, 2, 2.5, 3].map((alpha, item) => ({ alpha, beta: 3 + item / 2 }));
  const logTimes = Float32Array.from(
    Array.from({ length: 20_000 }, () => random.normal(0, 0.3)).flatMap((speed) => [
      ...truth.map(({ alpha, beta }) =>
        random.chance(1 / 3) ? NaN : random.normal(beta - speed, 1 / alpha),
      ),
      NaN,
      2,
    ]),
  );
  expect(calibrateTimes(logTimes, 6)).toEqual({
    items: [
      ...truth.map(({ alpha, beta }) => ({
        alpha: expect.closeTo(alpha, 1),
        beta: expect.closeTo(beta, 1),
      })),
      null,
      null,
    ],
    speedVariance: expect.closeTo(0.09, 2),
  });
});

test('the time statistic, worked by hand', () => {
  const items = Array(5).fill({ alpha: 2, beta: 4 });
  const { pace, z } = speedDifference(Float32Array.of(4, 3.5, 3, 3, NaN), items, [
    false,
    false,
    true,
    true,
    true,
  ]);
  expect([pace, z]).toEqual([0.25, (1 - 0.25) / Math.sqrt(1 / 8 + 1 / 8)]);
});

test.each([-4, 0, 1.5, 6])('the Bayes factor at z = %d equals its integral', (z) => {
  let integral = 0;
  for (let effect = 0.0005; effect < 30; effect += 0.001) {
    const halfNormal = (2 * Math.exp(-(effect ** 2) / 20)) / Math.sqrt(20 * Math.PI);
    integral += 0.001 * halfNormal * Math.exp(z * effect - effect ** 2 / 2);
  }
  expect(logFactorOfZ(z)).toBeCloseTo(Math.log(integral), 5);
});

test('the combined p-value matches tabled chi-square points', () => {
  // 3.841459 is the 5% point of χ²₁, and χ²₂'s tail there is 0.146500.
  expect(combinedPValue(3.841459)).toBeCloseTo(0.05 / 2 + 0.1465 / 4, 5);
  expect(combinedPValue(0)).toBe(1);
});

test('no speed makes evidence of scores that hold none', () => {
  fc.assert(
    fc.property(
      fc.double({ min: -50, max: -1e-9, noNaN: true }),
      fc.double({ min: -200, max: 200 }),
      (scores, z) => {
        expect(withTimeEvidence(scores, z)).toBeLessThanOrEqual(scores);
        expect(withTimeEvidence(scores, z)).toBeGreaterThan(-Infinity);
      },
    ),
    { seed: 1 },
  );
});

test('a rapid run is guessing only if it is mostly wrong and unlike the student', () => {
  const items = Array(20).fill({ alpha: 2, beta: 4 });
  const rushed = new Float32Array(20).fill(4).fill(1, 14);
  const [wrong, right] = [0, 1].map((score) => new Uint8Array(20).fill(score));
  expect(rapidGuesses(rushed, wrong, items)).toEqual([14, 15, 16, 17, 18, 19]);
  expect(rapidGuesses(rushed, right, items)).toEqual([]);
  expect(rapidGuesses(new Float32Array(20).fill(3).fill(2.8, 14), wrong, items)).toEqual([]);
});

const suspectItemsLast = ({ exam }) =>
  exam.items.forEach((item, at) => (item.compromised = at >= 55));

test.each([
  ['are very fast throughout', { fastShare: 0.05 }, undefined],
  ['guess the last ten items', { outOfTimeShare: 0.05 }, undefined],
  ['guess the last ten items, all of them suspect', { outOfTimeShare: 0.05 }, suspectItemsLast],
])('nobody is flagged when 5%% %s', (_, scenario, alter) => {
  expect(simulateAndAnalyse({ times: true, prevalence: 0, ...scenario }, {}, alter).wrong).toBe(0);
});

test('hurrying through the suspect items, with no better scores, raises no flag', () => {
  const hurry = ({ exam }) => {
    suspectItemsLast({ exam });
    exam.seconds = exam.seconds.map((time, at) =>
      at < 250 * 75 && at % 75 >= 55 ? time / 2 : time,
    );
  };
  const run = simulateAndAnalyse({ times: true, students: 5000, prevalence: 0 }, {}, hurry);
  expect(run.wrong).toBe(0);
  expect(run.codes).toContain('speed-unrelated');
});

test('times cost no detection where those with preknowledge are no faster', () => {
  const cohort = { times: true, students: 3000, prevalence: 0.03, speedUp: 1 };
  const timed = simulateAndAnalyse(cohort);
  const untimed = simulateAndAnalyse(cohort, {}, ({ exam }) => delete exam.seconds);
  expect(untimed.right).toBeGreaterThan(10);
  expect(timed.right).toBe(untimed.right);
});

test("times find more students, and leave the paper's statistics alone", () => {
  const cohort = { times: true, students: 3000, prevalence: 0.03 };
  const timed = simulateAndAnalyse(cohort);
  const untimed = simulateAndAnalyse(cohort, {}, ({ exam }) => delete exam.seconds);
  expect(timed.right).toBeGreaterThan(1.5 * untimed.right);
  expect(timed.wrong).toBeLessThan(0.1 * timed.right);
  expect(timed.rows.map((row) => row.log_bf)).toEqual(untimed.rows.map((row) => row.log_bf));
  expect([...timed.results.ranking]).toEqual(timed.rows.map((row) => row.priority));
});
