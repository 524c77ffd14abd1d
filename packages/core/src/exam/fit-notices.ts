import { STEEPEST_SLOPE, type Calibration, type Population } from '../calibration';
import { countOf, indexesWhere, listNames, type Notice } from '../common';
import type { Item, ItemModel } from '../irt';
import type { ExamItem } from './exam';

const STUDENTS_FOR_A_GOOD_FIT: Record<ItemModel, number> = {
  rasch: 100,
  '2pl': 500,
  gpcm: 500,
  graded: 500,
  '3pl': 1000,
};
const USUAL_SCALE = { farthestMean: 0.75, narrowest: 0.5, widest: 1.75 };

export function itemNotices(
  examItems: readonly ExamItem[],
  items: readonly (Item | null)[],
  wasAnswered: readonly boolean[],
): Notice[] {
  const about = (
    code: string,
    text: string,
    applies: (item: Item | null, at: number) => boolean,
  ): Notice[] => {
    const ids = indexesWhere(items, applies).map((item) => examItems[item].id);
    return ids.length > 0 ? [{ code, message: `${text}: ${listNames(ids)}.` }] : [];
  };
  return [
    ...about(
      'empty-item',
      'Nobody answered these items, so they play no part',
      (_, at) => !wasAnswered[at],
    ),
    ...about(
      'constant-item',
      'Set aside, because everyone who answered got the same score',
      (item, at) => !item && wasAnswered[at],
    ),
    ...about(
      'unused-category',
      'Some scores on these items were never earned in calibration, so only the others are modelled, and an unused score counts as the next lower one',
      (item) => !!item?.scores,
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

export function calibrationNotices(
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

export function scaleNotices({ mean, sd }: Population): Notice[] {
  const { farthestMean, narrowest, widest } = USUAL_SCALE;
  if (Math.abs(mean) <= farthestMean && sd >= narrowest && sd <= widest) return [];
  return [
    {
      code: 'far-from-scale',
      message: `On the scale of the supplied parameters, these students' abilities have mean ${mean.toFixed(2)} and standard deviation ${sd.toFixed(2)}, but the Bayes factor assumes about 0 and 1. Check the parameters' scale and scaling constant, or leave them out to calibrate the items afresh.`,
    },
  ];
}
