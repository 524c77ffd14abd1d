import * as z from 'zod';
import type { AnalysisDefinition, AnalysisOutput } from '../../analysis';
import { countOf, progressBetween, tableOf, type Notice, type Progress } from '../../common';
import { termMeaning } from '../evidence/features';
import type { FeatureTable, TutorData } from '../log/observation';
import { sortedRowsByName } from '../log/tutor-log';
import { crossValidate, type HeldOut } from '../training/cross-validate';
import { formulaText, termName, type Detector } from '../training/detector';
import { prepareLog, prepareTable, type Prepared } from '../training/prepare';
import { trainDetector, trainingSettings } from '../training/train';
import { accuracyOf, predictedRates, type Accuracy, type Case } from '../training/training-set';
import { accuracyCells, accuracyStatus } from '../transfer/study-tables';
import { finiteOrNull } from './summary-figure';

export interface TrainingModel {
  detector: Detector;
}

const ENOUGH_STUDENTS = 60;
const ENOUGH_HURT = 10;

const folds = z
  .int()
  .min(0)
  .max(100)
  .describe('Also test on held-out students, in this many folds. 0 skips the test.');
const logTrainingSettings = trainingSettings.extend({ folds: folds.default(0) });
const tableTrainingSettings = trainingSettings.extend({ folds: folds.default(5) });
type Settings = z.output<typeof logTrainingSettings>;

export const trainingAnalysis: AnalysisDefinition<TutorData, typeof logTrainingSettings> = {
  kind: 'GAMING_TRAINING',
  title: 'Gaming detector training',
  description: 'Trains a detector of harmful gaming on a tutor log and classroom observations.',
  reads: 'TUTOR_LOG',
  raises: null,
  settings: logTrainingSettings,
  run: (data, settings, progress) => train(prepareLog(data, settings), settings, progress),
};

export const tableTrainingAnalysis: AnalysisDefinition<FeatureTable, typeof tableTrainingSettings> =
  {
    kind: 'FEATURE_TRAINING',
    title: 'Detector training on your own features',
    description:
      'Trains a gaming detector on a ready table of features, and tests it on held-out students.',
    reads: 'FEATURE_TABLE',
    raises: null,
    settings: tableTrainingSettings,
    run: (table, settings, progress) => train(prepareTable(table, settings), settings, progress),
  };

function train({ set, notices }: Prepared, settings: Settings, progress: Progress): AnalysisOutput {
  const share = 1 / (settings.folds + 1);
  const detector = trainDetector(set, settings, progressBetween(progress, 0, share));
  const rates = predictedRates(detector, set);
  const lessons = sortedRowsByName(set.cases.map(({ lesson }) => lesson)).map(
    ([lesson, members]) => {
      const accuracy = accuracyOf(
        members.map((at) => set.cases[at]),
        members.map((at) => rates[at]),
      );
      return { lesson, ...accuracyCells(accuracy), status: accuracyStatus(accuracy) };
    },
  );
  const heldOut =
    settings.folds > 1 && crossValidate(set, settings, progressBetween(progress, share, 1));
  if (typeof heldOut === 'string') {
    const message = `There are no figures for held-out students, because a fold could not be trained: ${heldOut}.`;
    notices.push({ code: 'no-cross-validation', message });
  }
  const terms = detector.terms.map((term) => ({
    term: termName(term),
    weight: term.weight,
    meaning: set.reads === 'tutor-log' ? termMeaning(term.features) : '',
  }));
  const model: TrainingModel = { detector };
  return {
    tables: { terms: tableOf(terms), training_fit: tableOf(lessons) },
    summary: {
      method: detector.method,
      formula: formulaText(detector),
      flagRate: detector.flagRate,
      students: new Set(set.cases.map(({ studentId }) => studentId)).size,
      studentLessons: set.cases.length,
      ...figures('training', accuracyOf(set.cases, rates)),
      ...(typeof heldOut === 'object' && heldOutFigures(heldOut)),
    },
    model,
    notices: [...notices, ...smallSampleNotices(set.cases)],
  };
}

function smallSampleNotices(cases: readonly Case[]): Notice[] {
  const studentsIn = (some: readonly Case[]): number =>
    new Set(some.map(({ studentId }) => studentId)).size;
  const [students, hurt] = [cases, cases.filter(({ target }) => target > 0)].map(studentsIn);
  if (students >= ENOUGH_STUDENTS && hurt >= ENOUGH_HURT) return [];
  const message = `This detector learned from only ${countOf(students, 'student')}, ${hurt} of them GAMED-HURT. It may be no better than chance on others, however good its training figures look. Observe at least ${ENOUGH_STUDENTS} students, with ${ENOUGH_HURT} GAMED-HURT; until then, detect gaming without a trained detector.`;
  return [{ code: 'small-sample', message }];
}

function figures(prefix: string, accuracy: Accuracy): AnalysisOutput['summary'] {
  return {
    [`${prefix}APrime`]: finiteOrNull(accuracy.aPrimeNonGaming),
    [`${prefix}APrimeNotHurt`]: finiteOrNull(accuracy.aPrimeNotHurt),
    [`${prefix}Correlation`]: finiteOrNull(accuracy.correlation),
  };
}

function heldOutFigures({ students, rows }: HeldOut): AnalysisOutput['summary'] {
  return {
    ...figures('heldOut', students),
    ...(rows && {
      heldOutRowAuc: finiteOrNull(rows.auc),
      heldOutRowKappa: finiteOrNull(rows.kappa),
    }),
  };
}
