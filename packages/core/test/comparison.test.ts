import fc from 'fast-check';
import {
  compareMeans,
  comparePrevalences,
  compareShares,
  meanByStudent,
  meanEstimate,
  prevalenceEstimate,
  testEqualMeans,
} from '@earnest/core/comparison';
import { Random } from '@earnest/core/stats';

const sample = (values, first = 0, condition = 'one') => ({
  values: new Map(values.map((value, at) => [first + at, value])),
  condition,
});
const repeated = (...runs) => runs.flatMap(([value, count]) => Array(count).fill(value));
const flags = (ones, size) => repeated([1, ones], [0, size - ones]);

// Every expected value in this block is from R 4.5.3, by the call named beside it.
describe('against R', () => {
  test("disjoint cohorts give Pearson's χ² and Wilson's interval", () => {
    const { estimates, combined, test } = compareShares([
      sample(flags(12, 200)),
      sample(flags(30, 300), 1000),
      sample(flags(9, 150), 2000),
    ]);
    // chisq.test(rbind(c(12, 30, 9), c(188, 270, 141)), correct = FALSE)
    expect(test.chiSquare).toBeCloseTo(3.5745850928, 9);
    expect(test.pValue).toBeCloseTo(0.167412819066, 9);
    expect(test).toMatchObject({ degreesOfFreedom: 2, approximate: false });
    // prop.test(12, 200, correct = FALSE)
    expect(estimates[0].low).toBeCloseTo(0.0346521942543, 9);
    expect(estimates[0].high).toBeCloseTo(0.1019316929577, 9);
    expect(combined.value).toBeCloseTo(51 / 650, 12);
  });

  test("two runs on the same students give McNemar's χ², and no combined estimate", () => {
    const { combined, test } = compareShares([
      sample(repeated([1, 20], [1, 14], [0, 5], [0, 161]), 0, 'lenient'),
      sample(repeated([1, 20], [0, 14], [1, 5], [0, 161]), 0, 'strict'),
    ]);
    // mcnemar.test(matrix(c(20, 5, 14, 161), 2), correct = FALSE)
    expect(test.chiSquare).toBeCloseTo(4.26315789474, 9);
    expect(test.pValue).toBeCloseTo(0.038947455742, 9);
    expect(combined).toBeNull();
  });

  test('a cohort against one that contains it is that cohort against the rest', () => {
    const [part, rest] = [flags(12, 200), flags(30, 300)];
    const nested = [sample(part), sample([...part, ...rest])];
    for (const samples of [nested, [...nested, sample(rest, 200)]]) {
      const { test, combined } = compareShares(samples);
      // chisq.test(rbind(c(12, 30), c(188, 270)), correct = FALSE)
      expect(test.chiSquare).toBeCloseTo(2.49532127261, 9);
      expect(test.degreesOfFreedom).toBe(1);
      expect(combined.value).toBeCloseTo(42 / 500, 12);
    }
  });

  test("means get Student's interval and the score test of a one-way layout", () => {
    const { low, high } = meanEstimate(
      Float64Array.from({ length: 12 }, (_, at) => Math.sin(at + 1)),
    );
    // t.test(sin(1:12))
    expect(low).toBeCloseTo(-0.490829997144, 9);
    expect(high).toBeCloseTo(0.469934204922, 9);
    const y = Array.from({ length: 90 }, (_, at) => Math.sin(at + 1) + (at + 1) / 100);
    const { test } = compareMeans(
      [
        [0, 20],
        [20, 50],
        [50, 90],
      ].map(([from, end]) => sample(y.slice(from, end), from)),
    );
    // 90 * summary(lm(y ~ factor(rep(1:3, c(20, 30, 40)))))$r.squared
    expect(test.chiSquare).toBeCloseTo(10.21829868939644, 9);
    expect(test.pValue).toBeCloseTo(0.00604121973406, 9);
  });

  test('prevalence maximises the mixture likelihood', () => {
    const { value, low, high } = prevalenceEstimate(
      Float64Array.from(repeated([6, 8], [1, 12], [-2, 180])),
    );
    // optimize() on sum(log(p * exp(lb) + 1 - p)), and uniroot() at a drop of qchisq(.95, 1) / 2
    expect(value).toBeCloseTo(0.0529880854745, 7);
    expect(low).toBeCloseTo(0.0233246221439, 7);
    expect(high).toBeCloseTo(0.0979934278534, 7);
  });
});

describe('by simulation, with cohorts that overlap', () => {
  const RANGES = [
    [0, 300],
    [75, 375],
    [150, 500],
  ];
  /** Within three standard errors. */
  const expectFivePercent = (share, replications) =>
    expect(Math.abs(share - 0.05)).toBeLessThan(3 * Math.sqrt((0.05 * 0.95) / replications));
  const cohortsOf = (values, apart = 0) =>
    RANGES.map(([from, end], at) => sample(values.slice(from, end), from + at * apart));
  const rejected = (draw, compare, replications) => {
    const random = new Random(1);
    let count = 0;
    for (let replication = 0; replication < replications; replication++) {
      const values = Array.from({ length: 500 }, (_, student) => draw(random, student));
      count += Number(compare(values).pValue < 0.05);
    }
    return count / replications;
  };
  const flag = (random) => Number(random.chance(0.1));

  test('equal flag rates are rejected 5% of the time, unlike when overlap is ignored', () => {
    const rate = rejected(flag, (values) => testEqualMeans(cohortsOf(values)), 1000);
    expectFivePercent(rate, 1000);
    expect(rejected(flag, (values) => testEqualMeans(cohortsOf(values, 1000)), 300)).toBeLessThan(
      0.02,
    );
  });

  test('equal prevalences are rejected 5% of the time, and 95% of intervals cover', () => {
    // Evidence is N(3, 1) with an advantage and N(0, 1) without, so ln B = 3x − 4.5.
    const logFactor = (random) => 3 * random.normal(random.chance(0.1) ? 3 : 0) - 4.5;
    let missed = 0;
    const rate = rejected(
      logFactor,
      (values) => {
        const { test, estimates } = comparePrevalences(cohortsOf(values));
        missed += Number(estimates[0].low > 0.1 || estimates[0].high < 0.1);
        return test;
      },
      400,
    );
    expectFivePercent(rate, 400);
    expectFivePercent(missed / 400, 400);
  });

  test('a real difference is found', () => {
    const uneven = (random, student) => Number(random.chance(student < 375 ? 0.05 : 0.25));
    expect(rejected(uneven, (values) => testEqualMeans(cohortsOf(values)), 50)).toBeGreaterThan(
      0.9,
    );
  });
});

test('the test does not depend on the order of the cohorts, or on repeating one', () => {
  const range = fc.tuple(fc.nat(30), fc.integer({ min: 10, max: 30 }));
  fc.assert(
    fc.property(fc.nat(), fc.array(range, { minLength: 2, maxLength: 5 }), (seed, ranges) => {
      const random = new Random(seed);
      const values = Array.from({ length: 60 }, () => random.normal());
      const samples = ranges.map(([from, size]) => sample(values.slice(from, from + size), from));
      const [first, second] = [samples, [...samples.toReversed(), samples[0]]].map(testEqualMeans);
      expect(second?.degreesOfFreedom).toBe(first?.degreesOfFreedom);
      expect(second?.chiSquare ?? 0).toBeCloseTo(first?.chiSquare ?? 0, 6);
    }),
    { seed: 1 },
  );
});

test('nothing is tested where nothing varies, and few cases bring a warning', () => {
  const none = [sample(flags(0, 50)), sample(flags(0, 70), 100)];
  expect(compareShares(none)).toMatchObject({ test: null, combined: { value: 0, low: 0 } });
  expect(compareShares([sample(flags(5, 50)), sample(flags(5, 50))]).test).toBeNull();
  expect(
    compareMeans([sample(Array(30).fill(0.1)), sample(Array(70).fill(0.1), 100)]).test,
  ).toBeNull();
  const honest = [sample(Array(50).fill(-2)), sample(Array(50).fill(-3), 100)];
  expect(comparePrevalences(honest)).toMatchObject({ test: null, combined: { value: 0, low: 0 } });
  expect(compareShares([sample(flags(1, 25)), sample(flags(3, 25), 100)]).test.approximate).toBe(
    true,
  );
});

test("a student's several values count once, as their mean", () => {
  const entries = [
    [7, 1],
    [8, NaN],
    [7, 2],
    [9, 4],
    [7, 6],
  ];
  expect([...meanByStudent(entries)]).toEqual([
    [7, 3],
    [9, 4],
  ]);
});
