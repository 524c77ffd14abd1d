import { calibrate, STEEPEST_SLOPE, type Calibration } from '../calibration';
import {
  countOf,
  indexesWhere,
  InputError,
  listNames,
  type Notice,
  type Progress,
} from '../common';
import {
  countScores,
  isPolytomousModel,
  selectItems,
  type Item,
  type ItemModel,
  type Responses,
} from '../irt';
import type { Exam, ExamItem } from './exam';

export interface FittedItems {
  /** For each item of the exam, its parameters, or null if it was set aside. */
  items: (Item | null)[];
  /** The positions of the items in use, and the responses to them. */
  used: number[];
  responses: Responses;
  /** Absent if every item came with parameters. */
  calibration?: Calibration;
  notices: Notice[];
}

const FEWEST_STUDENTS = 30;
const FEWEST_ITEMS = 3;
const STUDENTS_FOR_A_GOOD_FIT: Record<ItemModel, number> = {
  rasch: 100,
  '2pl': 500,
  gpcm: 500,
  graded: 500,
  '3pl': 1000,
};

/** Parameters for an exam's items: supplied ones as given, the rest calibrated from the responses. */
export function fitItems(exam: Exam, model: ItemModel, progress: Progress): FittedItems {
  const scoreCounts = countScores(exam.responses);
  const varies = (item: number): boolean =>
    scoreCounts[item].filter((count) => count > 0).length > 1;
  const used = indexesWhere(
    exam.items,
    ({ parameters }, item) => parameters !== undefined || varies(item),
  );
  const responses = selectItems(exam.responses, used);
  const plan = used.map(
    (item) =>
      exam.items[item].parameters ?? modelFor(exam.items[item], scoreCounts[item].length, model),
  );
  const supplied = plan.filter((entry) => typeof entry !== 'string');
  const needsCalibration = supplied.length === 0 || supplied.length < plan.length;
  if (needsCalibration) assertEnoughData(responses);
  const calibration = needsCalibration
    ? calibrate(responses, plan, { progress, scoreCounts: used.map((item) => scoreCounts[item]) })
    : undefined;

  const items: (Item | null)[] = exam.items.map(() => null);
  (calibration?.items ?? supplied).forEach((item, at) => (items[used[at]] = item));
  const notices = [
    ...itemNotices(exam.items, items),
    ...(calibration ? calibrationNotices(calibration, responses.studentCount, model) : []),
  ];
  return { items, used, responses, calibration, notices };
}

function modelFor(item: ExamItem, categories: number, model: ItemModel): ItemModel {
  const wanted = item.model ?? model;
  if (categories > 2) return isPolytomousModel(wanted) ? wanted : 'gpcm';
  return isPolytomousModel(wanted) ? '2pl' : wanted;
}

function assertEnoughData({ studentCount, itemCount }: Responses): void {
  if (studentCount >= FEWEST_STUDENTS && itemCount >= FEWEST_ITEMS) return;
  throw new InputError(
    `Items cannot be calibrated from ${countOf(studentCount, 'student')} and ${countOf(itemCount, 'item')} whose scores vary: ` +
      `it takes at least ${FEWEST_STUDENTS} and ${FEWEST_ITEMS}. Give each item's parameters (a and b) in the items file.`,
  );
}

function itemNotices(examItems: readonly ExamItem[], items: readonly (Item | null)[]): Notice[] {
  const about = (code: string, text: string, applies: (item: Item | null) => boolean): Notice[] => {
    const ids = indexesWhere(items, applies).map((item) => examItems[item].id);
    return ids.length > 0 ? [{ code, message: `${text}: ${listNames(ids)}.` }] : [];
  };
  return [
    ...about(
      'constant-item',
      'Set aside, because everyone who answered got the same score, or nobody answered',
      (item) => !item,
    ),
    ...about(
      'negative-slope',
      'Stronger students do worse on these items, so check their keys',
      (item) => !!item && item.a < 0,
    ),
    ...about(
      'steep-slope',
      `These slopes could not be estimated and were held at ${STEEPEST_SLOPE}`,
      (item) => !!item && Math.abs(item.a) === STEEPEST_SLOPE,
    ),
  ];
}

function calibrationNotices(
  { converged, iterations }: Calibration,
  studentCount: number,
  model: ItemModel,
): Notice[] {
  const notices: Notice[] = [];
  if (studentCount < STUDENTS_FOR_A_GOOD_FIT[model]) {
    notices.push({
      code: 'small-sample',
      message: `${countOf(studentCount, 'student')} are few for calibrating the ${model} model, which wants ${STUDENTS_FOR_A_GOOD_FIT[model]} or more. Supply item parameters if you have them.`,
    });
  }
  if (!converged) {
    notices.push({
      code: 'not-converged',
      message: `Calibration had not settled after ${iterations} cycles. Try a simpler model.`,
    });
  }
  return notices;
}
