import { matchObservations } from '../src/gaming/log/match-observations';
import { runAnalysis } from '../src/analysis';
import { columnValues, ignoreProgress } from '../src/common';
import {
  parseDetector,
  simulateTutor,
  startsOf,
  tableTrainingAnalysis,
  trainingAnalysis,
  transferAnalysis,
} from '../src/gaming';
import { candidateTerms } from '../src/gaming/training/candidates';
import { actionSums } from '../src/gaming/training/detector';
import { trainLatentResponse } from '../src/gaming/training/latent-response';
import { categoryOf } from '../src/gaming/training/observed-cases';
import { accuracyOf, predictedRates } from '../src/gaming/training/training-set';
import { WeightSearch } from '../src/gaming/training/weight-search';
import { logistic, Random } from '../src/stats';
import { gridSearcher, trainByGrid } from './support/grid-trainer';

/** Four features whose levels differ between students. */
function randomTable(students, rows, seed = 1) {
  const random = new Random(seed);
  const names = ['a', 'b', 'c', 'd'];
  const columns = names.map(() => {
    const levels = Array.from({ length: students }, () => random.normal(0, 0.6));
    return Float32Array.from({ length: students * rows }, (_, at) =>
      random.normal(levels[Math.floor(at / rows)]),
    );
  });
  const studentIds = Array.from({ length: students }, (_, index) => `S${index}`);
  return {
    names,
    columns,
    studentIds,
    lessons: studentIds.map(() => ''),
    starts: startsOf(studentIds.map(() => rows)),
  };
}

const PLANTED = {
  method: 'lrm',
  intercept: 0,
  terms: [
    { weight: 0.4, features: ['a', 'b'] },
    { weight: -0.15, features: ['c'] },
  ],
};

function plantedSet(seed) {
  const table = { ...randomTable(80, 60, seed), reads: 'feature-table' };
  const cases = Array.from(predictedRates(PLANTED, table), (target) => ({
    target,
    category: target > 0.15 ? 'GAMED-HURT' : 'NON-GAMING',
  }));
  return { ...table, cases };
}
const fitOf = (formula, set) => accuracyOf(set.cases, predictedRates(formula, set)).correlation;

describe('the latent response model', () => {
  const set = plantedSet(1);

  it.each(['six-terms', 'cross-validation'])(
    'recovers a planted detector, stopping by %s',
    (stopping) => {
      const formula = trainLatentResponse(set, stopping, ignoreProgress);
      expect(formula.terms.slice(0, 2).map(({ features }) => features)).toEqual([
        ['a', 'b'],
        ['c'],
      ]);
      expect(fitOf(formula, plantedSet(2))).toBeGreaterThan(0.99);
    },
  );

  it('fits at least as well as a grid search', () =>
    expect(
      fitOf(trainLatentResponse(set, 'six-terms', ignoreProgress), set),
    ).toBeGreaterThanOrEqual(fitOf(trainByGrid(set), set)));

  it('gives each weight the correlation that scoring every action gives', () => {
    const sums = actionSums({ intercept: 0, terms: [{ weight: 0.3, features: ['a'] }] }, set);
    const [search, plain] = [new WeightSearch(set, sums), gridSearcher(set, sums)];
    const candidates = candidateTerms(set, set);
    expect(candidates).toHaveLength(4 + 4 + 6);
    for (const candidate of candidates) {
      const estimate = search.estimate(candidate);
      for (const trial of [estimate, search.refine(estimate)]) {
        expect(trial.correlation).toBeCloseTo(
          accuracyOf(set.cases, plain.ratesWith(trial)).correlation,
          6,
        );
      }
      expect(search.refine(estimate).correlation).toBeGreaterThanOrEqual(
        estimate.correlation - 1e-3,
      );
    }
  });
});

describe('a table of features', () => {
  const table = randomTable(100, 40);
  const random = new Random(3);
  const labels = table.columns[0].map((a, at) =>
    Number(random.chance(logistic(-1.5 + 2 * a - table.columns[2][at]))),
  );

  it('gives back planted logistic weights, with row figures on held-out students', () => {
    const { model, summary } = runAnalysis(tableTrainingAnalysis, { ...table, labels });
    expect(model.detector.terms.slice(0, 2)).toEqual([
      { weight: expect.closeTo(2, 0), features: ['a'] },
      { weight: expect.closeTo(-1, 0), features: ['c'] },
    ]);
    expect(summary.heldOutRowAuc).toBeGreaterThan(0.88);
    expect(summary.heldOutRowKappa).toBeGreaterThan(0.55);
  });

  it('needs labels or observations', () =>
    expect(() => runAnalysis(tableTrainingAnalysis, table)).toThrow(/no "label" column/));
});

describe('training on a log', () => {
  const data = simulateTutor({ students: 60, lessons: 3, problems: 8, harmful: 0.25, seed: 5 });
  const column = (table, name, type = 'number') => [...columnValues(table, name, type)];
  const study = runAnalysis(transferAnalysis, data);

  it('gives a detector that survives JSON', () => {
    const { detector } = runAnalysis(trainingAnalysis, data).model;
    expect(parseDetector(JSON.parse(JSON.stringify(detector)))).toEqual(detector);
  });

  it('tests each of the seven detectors on each lesson', () => {
    expect(column(study.tables.transfer, 'held_out', 'boolean').join('')).toBe(
      '011101110' + '000' + '100010001',
    );
    expect(study.summary.heldOutAPrime).toBeGreaterThan(0.9);
  });

  it("lets nothing of a held-out lesson's labels reach training", () => {
    const observations = data.observations.map((each) =>
      each.lesson === 'Area' ? { ...each, frequency: 1 - each.frequency } : each,
    );
    const settings = transferAnalysis.settings.parse({});
    const withoutArea = (input) => transferAnalysis.parts.run(input, settings, 4, ignoreProgress);
    expect(withoutArea({ ...data, observations })).toEqual(withoutArea(data));
  });

  it('is at chance on held-out students when the labels are shuffled', () => {
    const areas = [1, 2, 3].map((seed) => {
      const order = new Random(seed).sample(180, 180);
      const observations = data.observations.map(({ studentId, lesson }, row) => ({
        ...data.observations[order[row]],
        studentId,
        lesson,
      }));
      return runAnalysis(trainingAnalysis, { ...data, observations }, { folds: 3 }).summary
        .heldOutAPrime;
    });
    expect(Math.abs((areas[0] + areas[1] + areas[2]) / 3 - 0.5)).toBeLessThan(0.1);
  });

  it('gives a status, not a figure, to a lesson without GAMED-HURT students', () => {
    const observations = data.observations.map((each) =>
      each.lesson === 'Area' ? { ...each, frequency: 0, category: 'NON-GAMING' } : each,
    );
    const { tables, notices, summary } = runAnalysis(
      transferAnalysis,
      { ...data, observations },
      { holdOutStudents: true },
    );
    expect(column(tables.transfer, 'status', 'text').slice(2, 4)).toEqual([
      'not trained: no GAMED-HURT students',
      'no GAMED-HURT students in the test lesson',
    ]);
    expect(column(tables.transfer, 'correlation').slice(2, 4)).toEqual([NaN, NaN]);
    expect(notices.map(({ code }) => code)).toContain('missing-figures');
    expect(summary.heldOutAPrime).toBeGreaterThan(0.85);
  });

  it('says when observations match nobody', () => {
    const strangers = data.observations.map((each) => ({
      ...each,
      studentId: `x${each.studentId}`,
    }));
    expect(() => runAnalysis(trainingAnalysis, { ...data, observations: strangers })).toThrow(
      /No observation matches/,
    );
    const { notices } = runAnalysis(trainingAnalysis, {
      ...data,
      observations: [...data.observations, strangers[0]],
    });
    expect(notices[0].message).toBe(
      'Left out: 1 observation matching no logged student and lesson.',
    );
  });
});

it.each([
  [0, 0.2, 0.2, 'NON-GAMING'],
  [0.1, 0.5, 0.65, 'GAMED-HURT'],
  [0.1, 0.5, 0.7, 'GAMED-NOT-HURT'],
  [0.1, 0.8, 0.8, 'GAMED-NOT-HURT'],
])('gaming %s with tests %s and %s is %s', (frequency, pretest, posttest, category) =>
  expect(categoryOf({ frequency, pretest, posttest }, { lowPretest: 0.5, lowGain: 0.3 })).toBe(
    category,
  ),
);

it("observations match a lesson whatever its letter case, but only a student's exact id", () => {
  const seen = ['a', 'B'].map((studentId) => ({ studentId, lesson: 'AREA', frequency: 0 }));
  const { byRow } = matchObservations({ studentIds: ['a', 'b'], lessons: ['Area', 'Area'] }, seen);
  expect(byRow).toEqual([seen[0], undefined]);
});
