import fc from 'fast-check';
import { flagRates, testGroups } from '../src/cohort';
import { Random, RocCurve, wilsonInterval } from '../src/stats';
import { records, simulateAndAnalyse } from './support/runs';

describe('groups', () => {
  const random = new Random(5);
  const group = (size, mean, flags = 0) => ({
    evidence: Float64Array.from({ length: size }, () => random.normal(mean)),
    flags,
  });
  const flaggedAmong = (groups) =>
    testGroups(groups, 0, 0.01).flatMap(({ adjustedP }, at) => (adjustedP <= 0.01 ? at : []));

  test.each([
    [8, 25, 0],
    [20, 200, 0.3],
    [60, 25, 0.2],
  ])('%i honest groups of %i, differing by %d, are seldom flagged', (count, size, spread) => {
    const cohorts = Array.from({ length: 100 }, () =>
      Array.from({ length: count }, () => group(size, random.normal(0, spread))),
    );
    // At a true rate of 1%, five or more of a hundred has a chance of 0.003.
    expect(cohorts.filter((groups) => flaggedAmong(groups).length > 0).length).toBeLessThan(5);
  });

  test('several raised groups do not hide each other', () => {
    expect(
      flaggedAmong(Array.from({ length: 20 }, (_, at) => group(25, at < 4 ? 1.5 : 0))),
    ).toEqual([0, 1, 2, 3]);
  });

  test('one extreme student does not flag a group', () => {
    const groups = Array.from({ length: 20 }, () => group(20, 0));
    groups[0].evidence[0] = 50;
    groups[0].flags = 1;
    expect(flaggedAmong(groups)).toEqual([]);
  });

  test("a run of flags gets twice Fisher's exact p-value", () => {
    const evidence = Float64Array.of(-2, -1, -1, 0, 0, 0, 0, 1, 1, 2);
    const [{ pValue }] = testGroups(
      [
        { evidence, flags: 5 },
        { evidence, flags: 0 },
      ],
      0,
      0.01,
    );
    // All five flags in one half of twenty students: C(10, 5) / C(20, 5).
    expect(pValue).toBeCloseTo((2 * 252) / 15504, 8);
  });
});

test("Wilson's interval matches Newcombe's (1998) example of 81 in 263", () => {
  expect(wilsonInterval(81, 263)).toEqual({
    low: expect.closeTo(0.2553, 4),
    high: expect.closeTo(0.3662, 4),
  });
});

test('lopsided flags bring a warning, and rare values are never listed', () => {
  const country = Array.from({ length: 1000 }, (_, at) =>
    at < 100 ? 'A' : at < 985 ? 'B' : `Rare ${at}`,
  );
  const attributes = [
    { name: 'country', values: country },
    { name: 'email', values: country.map((_, at) => `${at}@example.org`) },
  ];
  const { table, notices } = flagRates(attributes, new Uint8Array(1000).fill(1, 90, 101), []);
  expect(records(table).map(({ value, students, flags }) => [value, students, flags])).toEqual([
    ['A', 100, 10],
    ['B', 885, 1],
    ['(smaller groups)', 15, 0],
  ]);
  expect(notices[0].message).toContain('country A (10 of 11 flags, 10% of students)');
});

describe('ROC curves', () => {
  test('the whole area is the share of pairs in the right order, with ties as halves', () => {
    const scores = fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(scores, scores, (cases, others) => {
        const isCase = new Uint8Array(cases.length + others.length).fill(1, 0, cases.length);
        const pairs = cases.flatMap((one) =>
          others.map((other) => (Math.sign(one - other) + 1) / 2),
        );
        expect(
          new RocCurve(Float64Array.from([...cases, ...others]), isCase).truncatedArea(1),
        ).toBeCloseTo(pairs.reduce((sum, pair) => sum + pair) / pairs.length, 10);
      }),
      { seed: 1 },
    );
  });

  test('truncated, a perfect statistic has 1 and a constant 0.05', () => {
    const area = (...values) =>
      new RocCurve(Float64Array.from(values), Uint8Array.of(1, 0, 0)).truncatedArea();
    expect([area(2, 1, 0), area(1, 1, 1)]).toEqual([1, expect.closeTo(0.05, 10)]);
  });
});

describe('known cases', () => {
  const mark = ({ exam, hadAdvantage }) =>
    exam.attributes.push({
      name: 'Suspected',
      values: Array.from(hadAdvantage, (had) => (had ? 'Yes' : '')),
    });

  test("give the paper's Table 4, and change no result", () => {
    const { tables, rows, hadAdvantage, right } = simulateAndAnalyse(
      { students: 1000 },
      { knownCases: 'suspected' },
      mark,
    );
    const cases = rows.filter((_, student) => hadAdvantage[student]);
    expect(records(tables.known_cases)[1]).toEqual({
      known: true,
      students: 50,
      percent_slr_above: 2 * cases.filter((row) => row.slr > 1.64).length,
      percent_bf_above: 2 * cases.filter((row) => row.log_bf > Math.log(3)).length,
      flags: right,
    });
    expect(records(tables.known_scatter)).toHaveLength(1000);
    expect(rows).toEqual(simulateAndAnalyse({ students: 1000, schools: 3 }).rows);
  });

  test.each([
    ['missing', /no attribute "missing". Choose from school, class, Suspected/],
    ['school', /other values than 1 and 0/],
  ])('the attribute "%s" is refused', (knownCases, message) => {
    expect(() => simulateAndAnalyse({ students: 100, schools: 2 }, { knownCases }, mark)).toThrow(
      message,
    );
  });
});

describe('diagnostics', () => {
  const diagnose = (simulation, settings = {}, alter?) =>
    simulateAndAnalyse(
      { students: 5000, prevalence: 0, ...simulation },
      { diagnostics: true, ...settings },
      alter,
    );

  test('the simulated cut-off is passed by the stated share of honest students', () => {
    const { summary, rows, tables } = diagnose({});
    const [{ false_alarm_rate, bayes_factor }] = records(tables.cutoffs);
    const share = rows.filter((row) => row.log_bf > Math.log(bayes_factor)).length / rows.length;
    expect(Math.abs(share - false_alarm_rate)).toBeLessThan(0.015);
    expect(summary).toMatchObject({ equalAbilitiesFit: true, honestModelFits: true });
  });

  test("a content area breaks the paper's null but not the fitted one, and a wrong stated null is noticed", () => {
    expect(diagnose({ correlation: 0.7 }).summary).toMatchObject({
      equalAbilitiesFit: false,
      honestModelFits: true,
    });
    expect(diagnose({}, { honestMean: 0.6 }).codes).toContain('null-misfit');
  });

  test('items marked by mistake carry the least signal', () => {
    let mistaken;
    const { tables } = diagnose({ prevalence: 0.05, advantage: 3 }, {}, ({ exam, trueItems }) => {
      mistaken = exam.items.find(
        (item, at) => !item.compromised && Math.abs(trueItems[at].d[0]) < 0.5,
      );
      mistaken.compromised = true;
    });
    expect(
      records(tables.item_signal)
        .slice(-2)
        .map((row) => row.item_id),
    ).toContain(mistaken.id);
  });
});
