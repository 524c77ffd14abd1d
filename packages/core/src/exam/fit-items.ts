import { calibrate, type Calibration, type Population } from '../calibration';
import {
  countOf,
  evenSample,
  indexes,
  indexesWhere,
  InputError,
  progressBetween,
  type Notice,
  type Progress,
} from '../common';
import {
  countScores,
  isPolytomousModel,
  selectItems,
  selectStudents,
  type Item,
  type ItemModel,
  type Responses,
} from '../irt';
import { assertScoresFit, categoryScores, inCategories, suppliedItem } from './categories';
import type { Exam, ExamItem } from './exam';
import { calibrationNotices, itemNotices, scaleNotices } from './fit-notices';
import { assertLinked } from './linking';

export interface FittedItems {
  /** For each item of the exam, its parameters, or null if it was set aside. */
  items: (Item | null)[];
  /** The responses to every item, as categories. */
  responses: Responses;
  /** The positions of the items that have parameters and were answered. */
  used: number[];
  population: Population;
  /** Absent if every item came with parameters. */
  calibration?: Calibration;
  notices: Notice[];
}

type Sitting = Pick<Exam, 'items' | 'responses'>;

const FEWEST_STUDENTS = 30;
const FEWEST_ITEMS = 3;
const STUDENTS_TO_LOCATE_A_COHORT = 1000;

/** Parameters for an exam's items: supplied ones as given, the rest calibrated from the responses. */
export function fitItems(exam: Sitting, model: ItemModel, progress: Progress): FittedItems {
  const fit = fitSitting(exam, exam.items.map(suppliedItem), model, progress);
  const notices = [...itemNotices(exam.items, fit.items, fit.wasAnswered), ...fit.notices];
  return { ...fit, notices: [...notices, ...scaleNotices(fit.population)] };
}

/**
 * Two sittings on one scale. The earlier one sets it, and items new to the later one are
 * calibrated around those that have parameters by then. `responses` are the earlier sitting's.
 */
export function fitSittings(
  exam: Sitting,
  earlier: Responses,
  model: ItemModel,
  progress: Progress,
): FittedItems & { later: Responses } {
  const supplied = exam.items.map(suppliedItem);
  const first = fitSitting(
    { items: exam.items, responses: earlier },
    supplied,
    model,
    progressBetween(progress, 0, 0.5),
  );
  const second = fitSitting(exam, first.items, model, progressBetween(progress, 0.5, 1));
  const wasAnswered = first.wasAnswered.map((was, item) => was || second.wasAnswered[item]);
  const linked =
    second.used.some((item) => first.used.includes(item)) ||
    [first, second].every(({ used }) => used.some((item) => supplied[item]));
  const notices = [
    ...itemNotices(exam.items, second.items, wasAnswered),
    ...(first.calibration ? first : second).notices,
    ...scaleNotices(first.population),
  ];
  if (!linked) {
    notices.push({
      code: 'separate-scales',
      message:
        'The sittings share no items, so they are matched by the students who took both. A gain is still judged against the ordinary one, but the mean difference does not measure growth.',
    });
  }
  // An item that only the later sitting could calibrate still has its earlier answers counted.
  const responses = inCategories(
    earlier,
    second.items.map((item) => item && categoryScores(item)),
  );
  return { ...first, items: second.items, responses, later: second.responses, notices };
}

function fitSitting(
  exam: Sitting,
  known: readonly (Item | null | undefined)[],
  model: ItemModel,
  progress: Progress,
): FittedItems & { wasAnswered: boolean[] } {
  const scoreCounts = countScores(exam.responses);
  assertScoresFit(exam.items, scoreCounts);
  const earned = scoreCounts.map((counts) => indexesWhere(counts, (count) => count > 0));
  const listed = known.map((item, at) =>
    item ? categoryScores(item) : earned[at].length > 1 ? earned[at] : null,
  );
  const responses = inCategories(exam.responses, listed, scoreCounts);
  const used = indexesWhere(listed, (scores, item) => !!scores && earned[item].length > 0);
  const plan = used.map(
    (item) => known[item] ?? modelFor(exam.items[item], earned[item].length, model),
  );
  const isKnown = plan.map((entry) => typeof entry !== 'string');
  const items = known.map((item) => item ?? null);
  const fit = { items, responses, used, wasAnswered: earned.map((scores) => scores.length > 0) };
  if (known.some(Boolean) && isKnown.every(Boolean)) {
    return { ...fit, population: locateCohort(responses, used, plan), notices: [] };
  }

  const inUse = selectItems(responses, used);
  assertEnoughData(inUse);
  assertLinked(
    inUse,
    used.map((item) => exam.items[item].id),
    isKnown,
  );
  const calibration = calibrate(inUse, plan, {
    progress,
    scoreCounts: used.map((item) => earned[item].map((score) => scoreCounts[item][score])),
  });
  used.forEach((item, at) => {
    const hasGap = earned[item].length < scoreCounts[item].length;
    items[item] ??= { ...calibration.items[at], ...(hasGap && { scores: earned[item] }) };
  });
  const notices = calibrationNotices(calibration, responses.studentCount, model);
  return { ...fit, population: calibration.population, calibration, notices };
}

/** Where the students stand on the scale of known items. Too few are taken to be typical. */
function locateCohort(
  responses: Responses,
  used: number[],
  plan: readonly (Item | ItemModel)[],
): Population {
  if (responses.studentCount < FEWEST_STUDENTS || used.length < FEWEST_ITEMS)
    return { mean: 0, sd: 1 };
  const sample = evenSample(indexes(responses.studentCount), STUDENTS_TO_LOCATE_A_COHORT);
  return calibrate(selectItems(selectStudents(responses, sample), used), plan).population;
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
