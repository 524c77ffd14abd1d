import { selectSittings } from '../src/exam';
import { explainResults, scoreAgainstModel } from '../src/exam-analyses';
import { simulateExam } from '../src/simulation';
import { logBayesFactor, logLikelihood, rowsOf } from './support/plain-reference';
import {
  analyse,
  EVEN_ITEM,
  examOf,
  records,
  simulateAndAnalyse,
  supplyTrueItems,
} from './support/runs';

const rightOfTen = (count) => Array.from({ length: 10 }, (_, at) => Number(at < count));
const illustration = (...scores) =>
  examOf(
    scores.map((counts) => counts.flatMap(rightOfTen)),
    Array.from({ length: 20 }, (_, at) => ({ parameters: EVEN_ITEM, compromised: at >= 10 })),
  );

describe('further statistics', () => {
  test("match their closed forms for the paper's examinee with 2 and 8 right", () => {
    const [row] = analyse(illustration([2, 8]), { furtherStatistics: true }).rows;
    // Abilities are ∓ln 4 and 0; each set's information is 1.6 at its own ability and 2.5 at 0.
    const r = Math.sqrt(4 * (2 * Math.log(0.2) + 8 * Math.log(0.8) - 10 * Math.log(0.5)));
    const q = 2 * Math.log(4) * Math.sqrt((1.6 * 1.6) / 5);
    const density = Math.exp(-(r ** 2) / 2) / Math.sqrt(2 * Math.PI);
    expect(row).toMatchObject({
      r_star: expect.closeTo(r + Math.log(q / r) / r, 5),
      p_lugannani_rice: expect.closeTo(row.p_value - density * (1 / r - 1 / q), 6),
      score_z: expect.closeTo(Math.sqrt((2 * 3 ** 2) / 2.5), 5),
      wald_z: expect.closeTo((2 * Math.log(4)) / Math.sqrt(2 / 2.5), 5),
    });
  });

  test('give no signal for a perfect or zero total', () => {
    for (const row of analyse(illustration([10, 10], [0, 0]), { furtherStatistics: true }).rows) {
      for (const name of ['r_star', 'score_z', 'wald_z']) expect(row[name]).toBeCloseTo(0, 5);
    }
  });

  test('count only answered items', () => {
    const padded = examOf(
      [[...rightOfTen(2), ...rightOfTen(8), null, null]],
      [
        ...illustration().items,
        { parameters: EVEN_ITEM },
        { parameters: EVEN_ITEM, compromised: true },
      ],
    );
    const [[short], [long]] = [illustration([2, 8]), padded].map(
      (exam) => analyse(exam, { furtherStatistics: true }).rows,
    );
    for (const name of ['r_star', 'score_z', 'wald_z'])
      expect(long[name]).toBeCloseTo(short[name], 6);
  });

  test('leave out r* where it does not hold', () => {
    const [row] = simulateAndAnalyse(
      { students: 1, model: '3pl' },
      { furtherStatistics: true },
      supplyTrueItems,
    ).rows;
    expect(row).toMatchObject({
      r_star: null,
      p_lugannani_rice: null,
      score_z: expect.any(Number),
    });
  });
});

test('the most influential item and another prior match plain integration', () => {
  const { exam, model, trueItems } = simulateAndAnalyse(
    { students: 2, items: 10, compromised: 4, prevalence: 1 },
    {},
    supplyTrueItems,
  );
  const scores = rowsOf(exam.responses)[1];
  const curve = (suspect, without?) => (theta) =>
    logLikelihood(
      trueItems,
      scores.map((score, at) =>
        at !== without && exam.items[at].compromised === suspect ? score : null,
      ),
      theta,
    );
  const withoutEach = scores.map((_, at) =>
    logBayesFactor(curve(false, at), curve(true, at), 0.01),
  );
  const [evidence] = explainResults(exam, model, { students: [1] });
  expect(evidence.withoutOneItem).toEqual({
    itemId: exam.items[withoutEach.indexOf(Math.min(...withoutEach))].id,
    logBayesFactor: expect.closeTo(Math.min(...withoutEach), 4),
  });

  let [same, higher, below] = [0, 0, 0];
  for (let theta = -10; theta < 10; theta += 0.005) {
    const f1 = Math.exp(curve(false)(theta) - theta ** 2 / 2);
    const likelihood2 = Math.exp(curve(true)(theta));
    same += f1 * likelihood2;
    higher +=
      (2 * 0.005 * (below + f1 / 2) * likelihood2 * Math.exp(-(theta ** 2) / 4)) /
      Math.sqrt(4 * Math.PI);
    below += f1;
  }
  expect(evidence.otherPriors[0]).toEqual({
    secureVariance: 1,
    suspectVariance: 2,
    logBayesFactor: expect.closeTo(Math.log(higher / same), 4),
  });
});

test('the score without the suspect items is what the secure ones predict', () => {
  const exam = illustration([2, 8]);
  expect(explainResults(exam, analyse(exam).model)[0]).toMatchObject({
    score: 10,
    scoreWithoutSuspect: expect.closeTo(4, 5),
    suspect: { score: 8, maxScore: 10, expectedScore: expect.closeTo(2, 5) },
  });
});

describe('a stored model', () => {
  test.each([
    { times: true, outOfTimeShare: 0.1 },
    { use: 'erasure' },
    { use: 'gain' },
    { model: 'graded', missing: 0.2 },
  ])('gives its own students their results again, and explains them: %j', (simulation) => {
    const { exam, model, rows } = simulateAndAnalyse({ students: 400, items: 40, ...simulation });
    const stored = JSON.parse(JSON.stringify(model));
    const students = [7, 3, ...rows.keys()].slice(0, 25);
    const again = records(scoreAgainstModel(selectSittings(exam, students), stored).table);
    const explained = explainResults(exam, stored, { students });
    students.forEach((student, at) => {
      expect(again[at].posterior).toBeCloseTo(rows[student].posterior, 5);
      expect(again[at].log_bf).toBeCloseTo(rows[student].log_bf, 5);
      expect(explained[at].logBayesFactor).toBeCloseTo(rows[student].log_bf, 5);
    });
  });

  test('matches items by id, and refuses ids and scores that it does not know', () => {
    const { model, rows, exam } = analyseSmall();
    const [scores] = rowsOf(exam.responses);
    const score = (row, items) => records(scoreAgainstModel(examOf([row], items), model).table)[0];
    const items = exam.items.map(({ id }) => ({ id }));
    expect(score(scores.toReversed(), items.toReversed()).log_bf).toBeCloseTo(rows[0].log_bf, 6);
    expect(score([null], [items[0]]).status).toBe('no_answers');
    expect(() => score([1], [{ id: 'other' }])).toThrow(/no such items: other/);
    expect(() => score([2], [items[0]])).toThrow(/has a score of 2/);
  });

  function analyseSmall() {
    const { exam } = simulateExam({ students: 200, items: 30, compromised: 10 });
    return { exam, ...analyse(exam) };
  }
});
