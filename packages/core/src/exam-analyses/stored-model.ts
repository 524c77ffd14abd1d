import { parseSettings, type StudentResults } from '../analysis';
import { ignoreProgress, InputError, listNames } from '../common';
import { EXAM_LAYERS, type Exam, type ExamLayer } from '../exam';
import { MISSING } from '../irt';
import { erasureUse } from './erasure';
import type { DifferencingModel, ExamUse } from './exam-use';
import { gainUse } from './gain';
import { preknowledgeUse } from './preknowledge';
import { judgeStudents } from './student-results';

export const EXAM_USES: Record<DifferencingModel['use'], ExamUse> = {
  PREKNOWLEDGE: preknowledgeUse,
  ERASURE: erasureUse,
  GAIN: gainUse,
};

/**
 * Results for new students from an earlier run's model, with nothing fitted again. Pass that run's
 * settings. Items are matched by id, and those that `exam` lacks count as not given.
 */
export function scoreAgainstModel(
  exam: Exam,
  model: DifferencingModel,
  givenSettings: unknown = {},
): StudentResults {
  const use = EXAM_USES[model.use];
  const settings = parseSettings(use.settings, givenSettings);
  const aligned = alignWithModel(exam, model);
  aligned.items.forEach((item, at) => (item.parameters = model.items[at] ?? undefined));
  const pair = use.pair(aligned, model.items);
  return judgeStudents(use, { exam: aligned, pair, settings }, ignoreProgress, model).results;
}

const NOT_GIVEN: Record<ExamLayer, number> = {
  seconds: NaN,
  initialScores: MISSING,
  changed: 0,
  earlierScores: MISSING,
};

/** The exam with the model's items, in the model's order, marked as they were in its run. */
export function alignWithModel(exam: Exam, { itemIds, compromised }: DifferencingModel): Exam {
  const positions = new Map(itemIds.map((id, at) => [id, at]));
  const strangers = exam.items.filter(({ id }) => !positions.has(id));
  if (strangers.length > 0) {
    throw new InputError(
      `The run has no such items: ${listNames(strangers.map(({ id }) => id))}. Use the item ids of the exam that it analysed.`,
    );
  }
  const { studentCount, itemCount, scores } = exam.responses;
  const targets = exam.items.map(({ id }) => positions.get(id) ?? 0);
  const cellCount = studentCount * itemIds.length;
  const arrange = <Matrix extends Uint8Array | Float32Array>(
    from: ArrayLike<number>,
    to: Matrix,
  ): Matrix => {
    for (let at = 0; at < from.length; at++) {
      to[Math.floor(at / itemCount) * itemIds.length + targets[at % itemCount]] = from[at];
    }
    return to;
  };
  const layers = (Object.keys(EXAM_LAYERS) as ExamLayer[]).flatMap((name) => {
    const matrix = exam[name];
    return matrix
      ? [[name, arrange(matrix, new EXAM_LAYERS[name](cellCount).fill(NOT_GIVEN[name]))]]
      : [];
  });
  return {
    ...exam,
    ...Object.fromEntries(layers),
    items: itemIds.map((id, at) => ({ id, compromised: compromised[at], attributes: {} })),
    responses: {
      studentCount,
      itemCount: itemIds.length,
      scores: arrange(scores, new Uint8Array(cellCount).fill(MISSING)),
    },
  };
}
