import { ignoreProgress, indexesWhere, type Progress } from '../../common';
import { aPrime, kappa } from '../../stats';
import { actionProbabilities, actionSums } from './detector';
import { studentFolds } from './student-folds';
import { tryTraining, type TrainingSettings } from './train';
import {
  accuracyOf,
  caseMeans,
  selectCases,
  type Accuracy,
  type TrainingSet,
} from './training-set';

export interface HeldOut {
  students: Accuracy;
  /** Where single rows have labels. */
  rows?: { auc: number; kappa: number };
}

/** Every action is scored by a detector that saw nothing of its student. Text says why one could not be trained. */
export function crossValidate(
  set: TrainingSet,
  settings: TrainingSettings & { folds: number },
  progress: Progress,
): HeldOut | string {
  const foldOf = studentFolds(set.cases, settings.folds);
  const [sums, probabilities] = [0, 1].map(() => new Float64Array(set.columns[0].length));
  for (let fold = 0; fold < settings.folds; fold++) {
    progress(fold / settings.folds, 'Testing on held-out students');
    const others = indexesWhere(foldOf, (own) => own !== fold);
    const detector = tryTraining(selectCases(set, others), settings, ignoreProgress);
    if (typeof detector === 'string') return detector;
    const foldSums = actionSums(detector, set);
    const foldProbabilities = actionProbabilities(detector, set);
    for (const at of indexesWhere(foldOf, (own) => own === fold)) {
      const [first, end] = [set.starts[at], set.starts[at + 1]];
      sums.set(foldSums.subarray(first, end), first);
      probabilities.set(foldProbabilities.subarray(first, end), first);
    }
  }
  const students = accuracyOf(set.cases, caseMeans(set.starts, probabilities));
  const { labels } = set;
  if (!labels) return { students };
  const byLabel = (values: Float64Array): [number[], number[]] => [
    [...values.filter((_, at) => labels[at] === 1)],
    [...values.filter((_, at) => labels[at] === 0)],
  ];
  return {
    students,
    rows: { auc: aPrime(...byLabel(sums)), kappa: kappa(...byLabel(probabilities), 0.5) },
  };
}
