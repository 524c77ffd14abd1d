import { parseSettings, runAnalysis } from '../src/analysis';
import { studyAnalysis } from '../src/exam-analyses';
import { simulateExam } from '../src/simulation';
import { records } from './support/runs';

const { exam } = simulateExam({ students: 660, items: 30, compromised: 7, prevalence: 0 });

test('parts give the same study in any order, after a structured clone', () => {
  const given = { replications: 7, compromisedCounts: [10], advantagedPercents: [10] };
  const settings = parseSettings(studyAnalysis.settings, given);
  const parts = [1, 0].map((part) =>
    structuredClone(studyAnalysis.parts.run(exam, settings, part, () => undefined)),
  );
  const shared = studyAnalysis.run(exam, settings, () => undefined, parts.reverse());
  expect(shared).toEqual(runAnalysis(studyAnalysis, exam, given));
  expect(new Set(parts.flat().map(({ curves }) => curves[0].area)).size).toBe(7);
  expect(records(shared.tables.study_conditions)).toMatchObject([{ honest: 600, advantaged: 60 }]);
});

test("with no exam it follows the paper's design, and its Table 3 for 30 items", () => {
  const { tables } = runAnalysis(studyAnalysis, null, {
    replications: 1,
    advantagedPercents: [10],
  });
  const conditions = records(tables.study_conditions);
  expect(conditions).toMatchObject(
    [10, 20, 30].map((compromised) => ({ compromised, honest: 10_000, advantaged: 1000 })),
  );
  expect(conditions[2].roc_area_bf).toBeGreaterThan(conditions[0].roc_area_bf);
  const honest = records(tables.study_bands).filter(
    (row) => row.compromised === 30 && !row.advantaged,
  );
  expect(honest.reduce((sum, row) => sum + row.percent, 0)).toBeCloseTo(100, 8);
  expect(Math.abs(honest[0].percent - 95)).toBeLessThan(3);
});

test("it can use the exam's own compromised items, and refuses more than there are", () => {
  const study = (settings) =>
    runAnalysis(studyAnalysis, exam, { replications: 1, advantagedPercents: [5], ...settings });
  expect(records(study({ markedItems: true }).tables.study_conditions)).toMatchObject([
    { compromised: 7 },
  ]);
  expect(() => study({ compromisedCounts: [30] })).toThrow('cannot compromise 30 of 30');
});
