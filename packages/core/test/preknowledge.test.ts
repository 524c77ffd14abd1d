import { runAnalysis } from '../src/analysis';
import { columnValues } from '../src/common';
import { fitPrevalence, flagByFalseDiscoveryRate } from '../src/differencing';
import { preknowledgeAnalysis } from '../src/exam-analyses';
import { MISSING } from '../src/irt';
import { simulateExam } from '../src/simulation';
import { simulateAndAnalyse } from './support/runs';

test('nobody is flagged in a clean cohort, where the cut-off of 3 flags hundreds', () => {
  expect(simulateAndAnalyse({ prevalence: 0 }).wrong).toBe(0);
  expect(simulateAndAnalyse({ prevalence: 0 }, { bfCutoff: 3 }).wrong).toBeGreaterThan(100);
});

test('nobody is flagged when the suspect items are one content area', () => {
  expect(simulateAndAnalyse({ prevalence: 0, correlation: 0.85 }).wrong).toBe(0);
});

test('nobody is flagged when supplied parameters have gone stale', () => {
  const supplyStale = ({ exam, trueItems }) =>
    exam.items.forEach((item, at) => {
      const { a, d } = trueItems[at];
      item.parameters = { ...trueItems[at], d: [d[0] - (item.compromised ? 0.7 * a : 0)] };
    });
  expect(simulateAndAnalyse({ prevalence: 0 }, {}, supplyStale).wrong).toBe(0);
});

test('with 5% cheating, many are found and few flags are false', () => {
  const counts = [1, 2, 3].map((seed) => simulateAndAnalyse({ prevalence: 0.05, seed }));
  const [right, wrong] = ['right', 'wrong'].map((kind) =>
    counts.reduce((sum, count) => sum + count[kind], 0),
  );
  expect(right).toBeGreaterThan(0.2 * 1500);
  expect(wrong / (right + wrong)).toBeLessThan(0.05);
});

test('an advantage too widespread to stand out brings a notice, and a content area does not', () => {
  const codesFor = (cohort) => simulateAndAnalyse({ students: 2000, ...cohort }).codes;
  expect(codesFor({ prevalence: 0.4 })).toContain('wide-difference');
  expect(codesFor({ prevalence: 0, correlation: 0.85 })).not.toContain('wide-difference');
});

test('a student with no answer in one set gets a status, and a constant item a notice', () => {
  const { exam } = simulateExam({ students: 600, items: 12, compromised: 4 });
  const { scores } = exam.responses;
  const constant = exam.items.findIndex((item) => !item.compromised);
  for (let student = 0; student < 600; student++) scores[student * 12 + constant] = 1;
  exam.items.forEach(({ compromised }, item) => {
    scores[(compromised ? 0 : 12) + item] = MISSING;
    scores[24 + item] = MISSING;
  });
  const { results, notices } = runAnalysis(preknowledgeAnalysis, exam);
  expect(columnValues(results.table, 'status', 'text').slice(0, 4)).toEqual([
    'no_suspect_answers',
    'no_secure_answers',
    'no_answers',
    'ok',
  ]);
  expect([...columnValues(results.table, 'log_bf', 'number').slice(0, 3)]).toEqual([NaN, NaN, NaN]);
  expect(notices.find(({ code }) => code === 'constant-item').message).toContain(
    exam.items[constant].id,
  );
});

test.each([
  [0, /No item is marked/],
  [10, /Every item is marked/],
])('a test with %i of 10 items compromised is refused', (compromised, message) => {
  expect(() =>
    runAnalysis(preknowledgeAnalysis, simulateExam({ items: 10, compromised }).exam),
  ).toThrow(message);
});

describe('the flag rule', () => {
  const flag = (posteriors, logFactors = posteriors.map(() => 5)) => [
    ...flagByFalseDiscoveryRate(Float64Array.from(logFactors), Float64Array.from(posteriors), 0.05),
  ];

  test('takes the longest head whose mean chance of being false is within the rate', () => {
    // Running means of 1 − p: 0.01, 0.015, 0.043, 0.0825.
    expect(flag([0.8, 0.99, NaN, 0.9, 0.98])).toEqual([0, 1, 0, 1, 1]);
  });

  test("never flags a student on the strength of others' evidence", () => {
    expect(flag([...Array(50).fill(1), 0.49]).at(-1)).toBe(0);
    expect(flag([1, 0.99], [9, Math.log(2.9)])).toEqual([1, 0]);
  });

  test('treats students with equal evidence alike', () => {
    expect(flag([0.999, 0.91, 0.91])).toEqual([1, 0, 0]);
  });

  test('prevalence is the Beta(2, 100) posterior mode when every case is certain', () => {
    const logFactors = Float64Array.from({ length: 900 }, (_, at) => (at < 29 ? 800 : -800));
    expect(fitPrevalence(logFactors)).toBeCloseTo((29 + 1) / (900 + 100), 8);
  });
});
