import * as z from 'zod';
import type { AnalysisDefinition } from '../../analysis';
import { countOf, indexesWhere, InputError, listNames, type Notice } from '../../common';
import type { TutorData } from '../log/observation';
import { rowsByName, sortedRowsByName } from '../log/tutor-log';
import { prepareLog, type Prepared } from '../training/prepare';
import { studentFolds } from '../training/student-folds';
import { trainingSettings, tryTraining } from '../training/train';
import {
  accuracyOf,
  meanOfKnown,
  predictedRates,
  selectCases,
  type Case,
} from '../training/training-set';
import {
  accuracyStatus,
  studyTables,
  type Design,
  type LessonTest,
} from '../transfer/study-tables';
import { finiteOrNull } from './summary-figure';

export const transferSettings = trainingSettings.extend({
  holdOutStudents: z
    .boolean()
    .default(false)
    .describe(
      'Also keep each tested student out of training, in three folds. Students recur across lessons.',
    ),
});
type TransferSettings = z.output<typeof transferSettings>;

/** One detector's rate for every case, or why it could not be trained. */
type Part = Float64Array | string;

const STUDENT_FOLDS = 3;

export const transferAnalysis: AnalysisDefinition<TutorData, typeof transferSettings, Part> = {
  kind: 'GAMING_TRANSFER',
  title: 'Gaming transfer study',
  description: 'Measures how well trained detectors work on lessons that they were not trained on.',
  reads: 'TUTOR_LOG',
  raises: null,
  settings: transferSettings,

  parts: {
    count: (data, settings) =>
      designsFor(prepared(data, settings).set.cases).length * foldCount(settings),
    run(data, settings, part, progress) {
      const { set } = prepared(data, settings);
      const folds = foldCount(settings);
      const { trainedOn } = designsFor(set.cases)[Math.floor(part / folds)];
      const foldOf = studentFolds(set.cases, folds);
      const chosen = indexesWhere(
        set.cases,
        ({ lesson }, at) =>
          trainedOn.includes(lesson) && (folds === 1 || foldOf[at] !== part % folds),
      );
      const detector = tryTraining(selectCases(set, chosen), settings, progress);
      return typeof detector === 'string' ? detector : predictedRates(detector, set);
    },
  },

  run(data, settings, _progress, parts) {
    const { set, notices } = prepared(data, settings);
    const folds = foldCount(settings);
    const foldOf = studentFolds(set.cases, folds);
    const lessons = lessonsOf(set.cases);
    const tests = designsFor(set.cases).flatMap((design, index): LessonTest[] => {
      const trained = parts.slice(index * folds, (index + 1) * folds);
      const failure = trained.find((part) => typeof part === 'string');
      const trainingSize = set.cases.filter(({ lesson }) =>
        design.trainedOn.includes(lesson),
      ).length;
      return lessons.map(([testedOn, members]) => {
        const cases = members.map((at) => set.cases[at]);
        const accuracy = accuracyOf(
          cases,
          members.map((at) => (failure ? 0 : Number(trained[foldOf[at]][at]))),
        );
        const test = {
          ...design,
          trainingSize,
          testedOn,
          ...accuracy,
          status: accuracyStatus(accuracy),
        };
        const missing = { aPrimeNonGaming: NaN, aPrimeNotHurt: NaN, correlation: NaN };
        return failure ? { ...test, ...missing, status: `not trained: ${failure}` } : test;
      });
    });
    const heldOut = tests.filter(
      (test) => test.design === 'leave-one-out' && !test.trainedOn.includes(test.testedOn),
    );
    return {
      tables: studyTables(tests),
      summary: {
        method: settings.method,
        lessons: lessons.length,
        students: new Set(set.cases.map(({ studentId }) => studentId)).size,
        studentLessons: set.cases.length,
        heldOutAPrime: finiteOrNull(meanOfKnown(heldOut.map((test) => test.aPrimeNonGaming))),
        heldOutCorrelation: finiteOrNull(meanOfKnown(heldOut.map((test) => test.correlation))),
      },
      notices: [...notices, ...gapsIn(tests)],
    };
  },
};

/** Every part needs the same features, so a thread that runs several makes them once. */
const preparedInputs = new WeakMap<TutorData, Prepared & { cutOffs: string }>();

function prepared(data: TutorData, settings: TransferSettings): Prepared {
  const cutOffs = `${settings.lowPretest} ${settings.lowGain}`;
  const known = preparedInputs.get(data);
  if (known?.cutOffs === cutOffs) return known;
  const made = { ...prepareLog(data, settings), cutOffs };
  preparedInputs.set(data, made);
  return made;
}

function foldCount({ holdOutStudents }: TransferSettings): number {
  return holdOutStudents ? STUDENT_FOLDS : 1;
}

function lessonsOf(cases: readonly Case[]): [string, number[]][] {
  return sortedRowsByName(cases.map(({ lesson }) => lesson));
}

function designsFor(cases: readonly Case[]): { design: Design; trainedOn: string[] }[] {
  const lessons = lessonsOf(cases).map(([lesson]) => lesson);
  if (lessons.length < 2) {
    throw new InputError(
      `A transfer study needs observations of two or more lessons, and these cover ${countOf(lessons.length, 'lesson')}. Add another lesson's log and observations.`,
    );
  }
  if (cases.every(({ target }) => target === 0)) {
    throw new InputError(
      'No observed student is GAMED-HURT, so there is nothing to detect. Check the categories, or raise the cut-offs that derive them.',
    );
  }
  return [
    ...lessons.map((lesson) => ({ design: 'single' as const, trainedOn: [lesson] })),
    { design: 'all', trainedOn: lessons },
    ...lessons.map((_, out) => ({
      design: 'leave-one-out' as const,
      trainedOn: lessons.toSpliced(out, 1),
    })),
  ];
}

function gapsIn(tests: readonly LessonTest[]): Notice[] {
  return [...rowsByName(tests.map(({ status }) => status))]
    .filter(([status]) => status !== 'ok')
    .map(([status, members]) => {
      const lessons = members.map((at) =>
        status.startsWith('not trained') ? tests[at].trainedOn.join(' + ') : tests[at].testedOn,
      );
      return {
        code: 'missing-figures',
        message: `Some figures are empty and left out of the means, for ${listNames([...new Set(lessons)])} (${status}).`,
      };
    });
}
