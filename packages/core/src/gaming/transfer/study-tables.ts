import { tableOf, type Table } from '../../common';
import { rowsByName } from '../log/tutor-log';
import { meanOfKnown, type Accuracy } from '../training/training-set';
import {
  breadthTest,
  combinedZ,
  METRICS,
  twoSidedP,
  zAgainstChance,
  zBetween,
} from './meta-analysis';

export type Design = 'single' | 'all' | 'leave-one-out';

/** One detector on one lesson. */
export interface LessonTest extends Accuracy {
  design: Design;
  trainedOn: string[];
  trainingSize: number;
  testedOn: string;
  status: string;
}

const isHeldOut = ({ trainedOn, testedOn }: LessonTest): boolean => !trainedOn.includes(testedOn);

/** The columns of the paper's Tables 2 to 4. */
const CONDITIONS = {
  'one lesson, same lesson': (test: LessonTest) => test.design === 'single' && !isHeldOut(test),
  'one lesson, new lesson': (test: LessonTest) => test.design === 'single' && isHeldOut(test),
  'all lessons': (test: LessonTest) => test.design === 'all',
  'all but one, same lessons': (test: LessonTest) =>
    test.design === 'leave-one-out' && !isHeldOut(test),
  'all but one, new lesson': (test: LessonTest) =>
    test.design === 'leave-one-out' && isHeldOut(test),
};
type Condition = keyof typeof CONDITIONS;

/** The paper's table, and the two conditions that it compares. */
const COMPARISONS: [number, Condition, Condition][] = [
  [2, 'one lesson, same lesson', 'one lesson, new lesson'],
  [3, 'one lesson, same lesson', 'all lessons'],
  [4, 'one lesson, same lesson', 'all but one, new lesson'],
  [4, 'all but one, new lesson', 'one lesson, new lesson'],
];

export function studyTables(tests: LessonTest[]): Record<string, Table> {
  const lessons = [...rowsByName(tests.map(({ testedOn }) => testedOn)).values()];
  const byLesson = (condition: Condition): LessonTest[][] =>
    lessons.map((members) => members.map((at) => tests[at]).filter(CONDITIONS[condition]));
  const metrics = Object.entries(METRICS);
  const meanOf = (condition: Condition, metric: (typeof metrics)[number][1]): number =>
    meanOfKnown(
      byLesson(condition).map((members) => meanOfKnown(members.map((test) => test[metric]))),
    );

  const conditions = (Object.keys(CONDITIONS) as Condition[]).flatMap((condition) =>
    metrics.map(([name, metric]) => {
      const z = combinedZ(
        byLesson(condition).map((members) => members.map((test) => zAgainstChance(metric, test))),
      );
      return {
        condition,
        metric: name,
        mean: meanOf(condition, metric),
        z_against_chance: z,
        p_value: twoSidedP(z),
      };
    }),
  );
  const comparisons = COMPARISONS.flatMap(([table, first, second]) =>
    metrics.map(([name, metric]) => {
      const rivals = byLesson(second);
      const z = combinedZ(
        byLesson(first).map((members, lesson) =>
          members.flatMap((test) => rivals[lesson].map((rival) => zBetween(metric, test, rival))),
        ),
      );
      const means = { first_mean: meanOf(first, metric), second_mean: meanOf(second, metric) };
      return {
        paper_table: table,
        metric: name,
        first,
        second,
        ...means,
        z,
        p_value: twoSidedP(z),
      };
    }),
  );
  const breadth = (['a_prime_non_gaming', 'correlation'] as const).map((name) => {
    const points = tests.filter((test) => isHeldOut(test) && !Number.isNaN(test[METRICS[name]]));
    const { rSquaredSize, rSquaredBoth, f, freedom, p } = breadthTest(
      points.map((test) => test[METRICS[name]]),
      points.map((test) => test.trainingSize),
      points.map((test) => test.trainedOn.length),
    );
    const status = Number.isNaN(f) ? 'lesson count cannot be told from sample size' : 'ok';
    return {
      metric: name,
      r2_size: rSquaredSize,
      r2_size_and_lessons: rSquaredBoth,
      f,
      df: Math.max(freedom, 0),
      p_value: p,
      status,
    };
  });
  const transfer = tests.map((test) => ({
    design: test.design,
    trained_on: test.trainedOn.join(' + '),
    tested_on: test.testedOn,
    held_out: isHeldOut(test),
    ...accuracyCells(test),
    training_size: test.trainingSize,
    status: test.status,
  }));
  return {
    transfer: tableOf(transfer),
    conditions: tableOf(conditions),
    comparisons: tableOf(comparisons),
    breadth: tableOf(breadth),
  };
}

export function accuracyCells(accuracy: Accuracy): Record<string, number> {
  return {
    ...Object.fromEntries(
      Object.entries(METRICS).map(([name, metric]) => [name, accuracy[metric]]),
    ),
    students: accuracy.hurt + accuracy.notHurt + accuracy.nonGaming,
    gamed_hurt: accuracy.hurt,
    gamed_not_hurt: accuracy.notHurt,
    non_gaming: accuracy.nonGaming,
  };
}

/** `ok`, or why one of the three figures is missing. */
export function accuracyStatus({ hurt, notHurt, nonGaming }: Accuracy): string {
  if (hurt === 0) return 'no GAMED-HURT students in the test lesson';
  if (nonGaming === 0) return 'no NON-GAMING students in the test lesson';
  return notHurt === 0 ? 'no GAMED-NOT-HURT students in the test lesson' : 'ok';
}
