import { MISSING } from '../src/irt';
import { analyse, examOf, simulateAndAnalyse } from './support/runs';

/** The earlier sitting has the items before `earlierEnd`, and the later one those from `laterStart`. */
const forms =
  (earlierEnd, laterStart) =>
  ({ exam }) =>
    exam.earlierScores.forEach((_, at) => {
      if (at % 75 >= earlierEnd) exam.earlierScores[at] = MISSING;
      if (at % 75 < laterStart) exam.responses.scores[at] = MISSING;
    });

test('ordinary growth is measured, and flags nobody', () => {
  const { wrong, summary, rows } = simulateAndAnalyse({ use: 'gain', prevalence: 0 });
  expect(wrong).toBe(0);
  expect(summary).toMatchObject({
    honestMean: expect.closeTo(0.5, 1),
    honestSd: expect.closeTo(0.3, 1),
  });
  expect(rows.filter((row) => row.log_bf > Math.log(3)).length).toBeGreaterThan(1500);
});

test('most who gained 3 more than the rest are found', () => {
  const { right, wrong } = simulateAndAnalyse({ use: 'gain', prevalence: 0.02, advantage: 3 });
  expect(right).toBeGreaterThan(150);
  expect(wrong).toBeLessThanOrEqual(5);
});

test('two forms are put on one scale by the items that they share', () => {
  const { summary, codes } = simulateAndAnalyse(
    { use: 'gain', students: 4000, prevalence: 0, growth: 1 },
    {},
    forms(45, 30),
  );
  expect(summary).toMatchObject({ honestMean: expect.closeTo(1, 1), flagged: 0 });
  expect(codes).toEqual([]);
});

test('forms that share no item still find outliers, and say that growth is not measured', () => {
  const { right, wrong, codes } = simulateAndAnalyse(
    { use: 'gain', students: 4000, prevalence: 0.02, advantage: 3 },
    {},
    forms(37, 37),
  );
  expect(codes).toEqual(['separate-scales']);
  expect(right).toBeGreaterThan(20);
  expect(wrong).toBeLessThan(3);
});

test('a student who missed a sitting gets a status', () => {
  const { rows } = simulateAndAnalyse({ use: 'gain', students: 200 }, {}, ({ exam }) => {
    exam.earlierScores.fill(MISSING, 0, 75);
    exam.responses.scores.fill(MISSING, 75, 150);
  });
  expect(rows.slice(0, 3).map(({ status }) => status)).toEqual([
    'no_earlier_answers',
    'no_later_answers',
    'ok',
  ]);
});

test('one sitting alone is refused', () => {
  expect(() => analyse(examOf([[1]], [{}]), {}, 'gain')).toThrow(/two sittings/);
});
