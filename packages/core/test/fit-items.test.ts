import { runAnalysis } from '../src/analysis';
import { calibrationAnalysis } from '../src/exam-analyses';
import { MISSING, rescaleItem } from '../src/irt';
import { simulateExam } from '../src/simulation';
import {
  analyse,
  EVEN_ITEM,
  examOf,
  records,
  simulateAndAnalyse,
  supplyTrueItems,
} from './support/runs';

const change = ({ responses }, score) =>
  responses.scores.forEach((value, at) => {
    responses.scores[at] = score(
      value,
      at % responses.itemCount,
      Math.floor(at / responses.itemCount),
    );
  });

describe('booklets', () => {
  /** Odd students take the items before 10 + `shared`, and even students those from 10. */
  const booklets = (shared) => {
    const simulated = simulateExam({ students: 1200, items: 20, compromised: 0 });
    change(simulated.exam, (score, item, student) =>
      (student % 2 ? item < 10 + shared : item >= 10) ? score : MISSING,
    );
    return simulated;
  };

  test('with no link are refused', () => {
    expect(() => runAnalysis(calibrationAnalysis, booklets(0).exam)).toThrow(
      /not linked: no student who answered Q\d\d/,
    );
  });

  test('are linked by a shared item, or by supplied parameters in each', () => {
    expect(runAnalysis(calibrationAnalysis, booklets(1).exam).summary.items).toBe(20);
    const { exam, trueItems } = booklets(0);
    exam.items[0].parameters = trueItems[0];
    expect(() => runAnalysis(calibrationAnalysis, exam)).toThrow(/answered Q11/);
    exam.items[19].parameters = trueItems[19];
    expect(runAnalysis(calibrationAnalysis, exam).summary.items).toBe(20);
  });
});

test.each([
  ['gpcm', [0, 1, 3, 4]],
  ['graded', [1, 2, 3, 4]],
  ['2pl', [0, 2]],
])('a %s item scored %j gives the results of one with no gap', (model, listed) => {
  const { exam } = simulateExam({ students: 600, items: 10, compromised: 4, model });
  const clean = analyse(exam, { model });
  change(exam, (score, item) => (item === 0 ? listed[score] : score));
  const gapped = analyse(exam, { model });
  expect(gapped.codes).toEqual(['unused-category']);
  expect(gapped.rows).toEqual(clean.rows);
  expect(records(gapped.tables.items)[0].category_scores).toBe(listed.join(' '));
});

test('an empty item is told apart from a constant one', () => {
  const { notices } = simulateAndAnalyse({ students: 600, items: 30 }, {}, ({ exam }) =>
    change(exam, (score, item) => [MISSING, 0][item] ?? score),
  );
  expect(notices).toEqual([
    { code: 'empty-item', message: expect.stringMatching(/: Q01\.$/) },
    { code: 'constant-item', message: expect.stringMatching(/: Q02\.$/) },
  ]);
});

test('a cohort far from the scale of supplied parameters is noticed', () => {
  const shifted = (by) =>
    simulateAndAnalyse({ students: 500 }, {}, ({ exam, trueItems }) =>
      supplyTrueItems({ exam, trueItems: trueItems.map((item) => rescaleItem(item, -by, 1)) }),
    ).notices;
  expect(shifted(0)).toEqual([]);
  expect(shifted(1.5)).toEqual([
    { code: 'far-from-scale', message: expect.stringMatching(/mean 1\.[456]/) },
  ]);
});

describe('with supplied parameters', () => {
  const items = [{ parameters: EVEN_ITEM }, { parameters: EVEN_ITEM, compromised: true }];

  test('a single student gets a result and a notice', () => {
    const { rows, codes } = analyse(examOf([[0, 1]], items), { diagnostics: true });
    expect(rows).toMatchObject([{ status: 'ok', flagged: false, posterior: expect.any(Number) }]);
    expect(codes).toEqual(['small-cohort']);
  });

  test('a score above the top category is refused', () => {
    expect(() => analyse(examOf([[0, 2]], items))).toThrow('Item "Q2" has a score of 2');
  });
});
