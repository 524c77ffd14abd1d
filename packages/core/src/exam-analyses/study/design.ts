import { ignoreProgress, indexesWhere, InputError } from '../../common';
import { fitItems, type Exam } from '../../exam';
import {
  AbilityEstimator,
  PackedResponses,
  StudentCurves,
  type Item,
  type Responses,
} from '../../irt';
import { gridFor, scoredSet } from '../../differencing';
import { simulateExam } from '../../simulation';
import type { StudySettings } from './settings';

/** The state test behind the paper's study had about this many students and items. */
const PAPER = { students: 44_000, items: 75, compromisedCounts: [10, 20, 30] };

export interface Condition {
  compromised: number;
  percent: number;
}

/** The students that replications draw from, all taken to be honest. */
export interface Pool {
  items: readonly Item[];
  responses: Responses;
  abilities: Float64Array;
  /** The columns of the items that the exam marks as compromised. */
  marked: number[];
}

export function studyPool(
  given: Exam | null,
  { model, seed, difficulty, honestStudents }: StudySettings,
): Pool {
  const students = Math.max(PAPER.students, 2 * honestStudents);
  const exam =
    given ??
    simulateExam({ students, items: PAPER.items, prevalence: 0, model, difficulty, seed }).exam;
  const fitted = fitItems(exam, model, ignoreProgress);
  const { items, responses, positions } = scoredSet(fitted.items, fitted.responses, (item) =>
    fitted.used.includes(item),
  );
  const packed = new PackedResponses(responses, items);
  const curves = new StudentCurves(packed, items, gridFor(items, packed.mostAnswered));
  const estimator = new AbilityEstimator([curves], 'ml');
  const abilities = packed.answered.map((_, student) => {
    estimator.estimate(curves.select(student));
    return estimator.theta;
  });
  return {
    items,
    responses,
    abilities,
    marked: indexesWhere(positions, (item) => exam.items[item].compromised),
  };
}

export function conditionsOf({ items, marked }: Pool, settings: StudySettings): Condition[] {
  const scale = Math.min(1, items.length / PAPER.items);
  const counts = settings.markedItems
    ? [marked.length]
    : (settings.compromisedCounts ??
      PAPER.compromisedCounts.map((count) => Math.ceil(count * scale)));
  const impossible = counts.find((count) => count < 1 || count >= items.length);
  if (impossible !== undefined) {
    throw new InputError(
      `The study cannot compromise ${impossible} of ${items.length} usable items. It needs at least one compromised item and one secure item.`,
    );
  }
  return [...new Set(counts)].flatMap((compromised) =>
    [...new Set(settings.advantagedPercents)].map((percent) => ({ compromised, percent })),
  );
}
