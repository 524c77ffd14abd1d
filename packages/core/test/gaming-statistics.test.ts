import { columnValues } from '../src/common';
import {
  breadthTest,
  combinedZ,
  zAgainstChance,
  zBetween,
} from '../src/gaming/transfer/meta-analysis';
import { studyTables } from '../src/gaming/transfer/study-tables';
import { aPrime, aPrimeVariance, betaBinomialUpperTail, correlation, kappa } from '../src/stats';

const accuracy = (area, r) => ({
  hurt: 10,
  notHurt: 10,
  nonGaming: 40,
  aPrimeNonGaming: area,
  aPrimeNotHurt: area,
  correlation: r,
});
const [good, poor] = [accuracy(0.9, 0.6), accuracy(0.7, 0.2)];

// Unless a comment says otherwise, expected values are from SciPy and NumPy.
it('A′ counts ties as half', () =>
  expect(aPrime([0.9, 0.5, 0.5, 0.2], [0.1, 0.5, 0.3, 0.2, 0])).toBe(0.825));

it("A′ has Hanley and McNeil's variance", () =>
  expect(Math.sqrt(aPrimeVariance(0.893, 51, 58))).toBeCloseTo(0.0325116, 6));

// An exact sum of fractions in Python, from Pólya's urn with 6 and 94 balls.
it('the beta-binomial tail', () =>
  expect(betaBinomialUpperTail(5, 16, 0.06, 100)).toBeCloseTo(0.00462053018, 9));

it('kappa', () => {
  const scores = (above, below) => [...Array(above).fill(1), ...Array(below).fill(0)];
  // By hand: 35 of 50 agree, and 25 would by chance.
  expect(kappa(scores(20, 5), scores(10, 15), 0.5)).toBeCloseTo(0.4);
});

it('Z against chance and between detectors', () => {
  expect(zAgainstChance('aPrimeNonGaming', good)).toBeCloseTo(3.88057, 5);
  expect(zAgainstChance('correlation', good)).toBeCloseTo(5.233146, 5);
  expect(zBetween('aPrimeNonGaming', good, poor)).toBeCloseTo(1.654536, 5);
  expect(zBetween('correlation', good, poor)).toBeCloseTo(2.618098, 5);
});

it('Z is averaged within lessons before it is combined across them', () =>
  expect(combinedZ([[1, 2, 3], [4], [NaN]])).toBeCloseTo(6 / Math.SQRT2));

it('the extra-sum-of-squares test', () => {
  const figures = [0.71, 0.64, 0.8, 0.69, 0.75, 0.83, 0.86, 0.79];
  const sizes = [268, 53, 111, 41, 268, 205, 420, 362];
  expect(correlation(figures, sizes)).toBeCloseTo(0.6618538, 6);
  expect(breadthTest(figures, sizes, [1, 1, 1, 1, 1, 3, 3, 3])).toEqual({
    rSquaredSize: expect.closeTo(0.4380504, 6),
    rSquaredBoth: expect.closeTo(0.6094774, 6),
    f: expect.closeTo(2.1948411, 6),
    freedom: 5,
    p: expect.closeTo(0.1985641, 6),
  });
});

it("the paper's Table 2 compares detectors within each test lesson", () => {
  const lessons = ['A', 'B', 'C', 'D'];
  const tests = lessons.flatMap((trained) =>
    lessons.map((testedOn) => ({
      design: 'single',
      trainedOn: [trained],
      trainingSize: 60,
      testedOn,
      status: 'ok',
      ...(trained === testedOn ? good : poor),
    })),
  );
  const { comparisons } = studyTables(tests);
  // Each lesson has the Z above, and Stouffer's method doubles it over four lessons.
  expect(columnValues(comparisons, 'z', 'number')[0]).toBeCloseTo(2 * 1.654536, 5);
  expect(columnValues(comparisons, 'second_mean', 'number')[2]).toBeCloseTo(0.2);
});
