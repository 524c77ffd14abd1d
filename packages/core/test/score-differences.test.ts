import fc from 'fast-check';
import { evidenceBand, logFactorsAgainst, scoreDifferences, SetPair } from '../src/differencing';
import { ITEM_MODELS, MISSING } from '../src/irt';
import { randomItem } from '../src/simulation';
import { Random } from '../src/stats';
import { differenceStatistics, logBayesFactor, logLikelihood } from './support/plain-reference';

const item = (a, b) => ({ model: '2pl', a, d: [-a * b], c: 0 });
const repeat = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const responsesOf = (rows) => ({
  studentCount: rows.length,
  itemCount: rows[0].length,
  scores: Uint8Array.from(rows.flat(), (score) => score ?? MISSING),
});
const pairOf = (secureItems, secureRows, suspectItems, suspectRows) =>
  new SetPair(
    { items: secureItems, responses: responsesOf(secureRows) },
    { items: suspectItems, responses: responsesOf(suspectRows) },
  );

function expectPlainResult(secure, suspect, step?) {
  const found = scoreDifferences(
    pairOf(secure.items, [secure.scores], suspect.items, [suspect.scores]),
  );
  for (const [name, expected] of Object.entries(differenceStatistics(secure, suspect, step))) {
    expect([name, found[name][0]]).toEqual([name, expect.closeTo(expected, 4)]);
  }
}

describe("the paper's illustration", () => {
  const items = repeat(10, () => item(1, 0));
  const rows = (totals) => totals.map((total) => repeat(10, (at) => Number(at < total)));
  const pair = pairOf(items, rows([5, 4, 3, 2, 1, 0]), items, rows([5, 6, 7, 8, 9, 10]));

  test('Bayes factors are those of Equation 6, not the misprinted Table 2', () => {
    // From three separate numerical integrations of Equation 6.
    const exact = [0.263743, 0.608207, 2.206168, 16.04439, 314.9977, 30207.01];
    const found = [...scoreDifferences(pair).logBayesFactor];
    expect(found).toEqual(exact.map((factor) => expect.closeTo(Math.log(factor), 5)));
    expect(found.map(evidenceBand)).toEqual([
      'none',
      'none',
      'weak',
      'positive',
      'very strong',
      'very strong',
    ]);
  });

  test("Warm's abilities and their SLR are those printed in Table 2", () => {
    const { theta2, slr } = scoreDifferences(pair, { estimator: 'wle' });
    // For equal Rasch items Warm's estimate is ln((x + ½) / (n − x + ½)).
    expect([...theta2]).toEqual(
      [5, 6, 7, 8, 9, 10].map((x) => expect.closeTo(Math.log((x + 0.5) / (10.5 - x)), 4)),
    );
    [0, 0.89, 1.81, 2.76, 3.81, 5.09].forEach((printed, at) =>
      expect(Math.abs(slr[at] - printed)).toBeLessThan(0.011),
    );
  });
});

test('the fast statistics equal the plain ones for any mix of models, abilities and gaps', () => {
  const models = fc.subarray([...ITEM_MODELS], { minLength: 1, maxLength: 2 });
  const set = fc.record({
    size: fc.integer({ min: 1, max: 30 }),
    level: fc.constantFrom(0, 0.3, 0.5, 0.8, 1),
  });
  fc.assert(
    fc.property(fc.nat(), models, set, set, (seed, mix, ...sets) => {
      const random = new Random(seed);
      const [secure, suspect] = sets.map(({ size, level }) => {
        const items = repeat(size, () => randomItem(mix[random.below(mix.length)], random));
        const scores = items.map(({ d }, at) =>
          at > 0 && random.chance(0.2) ? null : d.filter(() => random.chance(level)).length,
        );
        return { items, scores };
      });
      expectPlainResult(secure, suspect, 0.01);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ['far better', 0, 1],
  ['far worse', 1, 0],
])(
  'a student who does %s on 600 steep items neither overflows nor loses accuracy',
  (_, first, second) => {
    const random = new Random(3);
    const [secure, suspect] = [first, second].map((score) => ({
      items: repeat(300, () => item(2 + random.uniform(), random.normal())),
      scores: repeat(300, () => score),
    }));
    const found = scoreDifferences(
      pairOf(secure.items, [secure.scores], suspect.items, [suspect.scores]),
    );
    const curves = [secure, suspect].map(
      ({ items, scores }) =>
        (theta) =>
          logLikelihood(items, scores, theta),
    );
    expect(found.logBayesFactor[0]).toBeCloseTo(logBayesFactor(curves[0], curves[1], 0.0002), 4);
  },
);

test('over all response patterns, Σ p(X | M1) · BF = 1', () => {
  const items = [
    item(0.7, -1),
    item(1.2, 0),
    item(2, 0.5),
    item(1, 1),
    item(1.5, -0.5),
    item(0.9, 2),
  ];
  const patterns = repeat(64, (bits) => repeat(6, (at) => (bits >> at) & 1));
  const found = scoreDifferences(
    pairOf(
      items.slice(0, 3),
      patterns.map((row) => row.slice(0, 3)),
      items.slice(3),
      patterns.map((row) => row.slice(3)),
    ),
  );
  let total = 0;
  patterns.forEach((scores, at) => {
    for (let theta = -8; theta < 8; theta += 0.1) {
      const density =
        Math.exp(logLikelihood(items, scores, theta) - theta ** 2 / 2) / Math.sqrt(2 * Math.PI);
      total += 0.1 * density * Math.exp(found.logBayesFactor[at]);
    }
  });
  expect(total).toBeCloseTo(1, 5);
});

test.each([0, 4, 8, 12])(
  'B is the ratio of M2 to the honest model, with %i of 12 suspect items right',
  (right) => {
    const items = repeat(12, (at) => item(1.2, at / 4 - 1.5));
    const [secure, suspect] = [6, right].map((total) => repeat(12, (at) => Number(at < total)));
    const honest = { mean: -0.2, sd: 0.5 };
    const normal = (x, mean, sd) =>
      Math.exp(-0.5 * ((x - mean) / sd) ** 2) / (sd * Math.sqrt(2 * Math.PI));
    let [same, different] = [0, 0];
    for (let theta = -6; theta < 6; theta += 0.1) {
      const f1 = Math.exp(logLikelihood(items, secure, theta)) * normal(theta, 0, 1);
      const second = (gap) => Math.exp(logLikelihood(items, suspect, theta + gap));
      same += f1 * second(0);
      for (let gap = -4; gap < 4; gap += 0.1)
        different += 0.1 * f1 * second(gap) * normal(gap, honest.mean, honest.sd);
    }
    const pair = pairOf(items, [secure], items, [suspect]);
    const expected = scoreDifferences(pair).logBayesFactor[0] + Math.log(same / different);
    expect(logFactorsAgainst(pair, honest)[0]).toBeCloseTo(expected, 3);
  },
);
