import type { AnalysisDefinition } from '../analysis';
import { InputError } from '../common';
import { scoredSet, SetPair } from '../differencing';
import { fitItems, scoredWith, type Exam } from '../exam';
import type { Item, Responses } from '../irt';
import { compareSets } from './compare-sets';
import type { ExamUse } from './exam-use';
import { runUse } from './run-use';
import { differencingSettings } from './settings';
import { addTimeEvidence } from './time-evidence';

/** Set 2 is the compromised items. */
export const preknowledgeUse: ExamUse = {
  kind: 'PREKNOWLEDGE',
  settings: differencingSettings,

  fit(exam, model, progress) {
    assertBothSets(exam.items);
    const fitted = fitItems(exam, model, progress);
    assertBothSets(
      exam.items.filter((_, item) => fitted.items[item]),
      ' once items whose scores do not vary are set aside',
    );
    return { ...fitted, pair: splitItems(exam, fitted.items, fitted.responses) };
  },

  pair: (exam, items) => splitItems(exam, items, scoredWith(exam.items, items, exam.responses)),

  weigh(comparison, progress, stored) {
    const { exam, pair } = comparison;
    const scores = compareSets(
      comparison,
      { names: ['secure', 'suspect'], stored: stored?.honest },
      progress,
    );
    scores.summary.secureItems = pair.secureSet.items.length;
    scores.summary.suspectItems = pair.suspectSet.items.length;
    if (!exam.seconds || (stored && !stored.times)) return scores;
    return addTimeEvidence(scores, comparison, exam.seconds, stored?.times);
  },
};

export const preknowledgeAnalysis: AnalysisDefinition<Exam, typeof differencingSettings> = {
  kind: 'PREKNOWLEDGE',
  title: 'Preknowledge',
  description: 'Finds students who did much better on the compromised items than on the rest.',
  reads: 'EXAM',
  raises: 'PREKNOWLEDGE',
  settings: differencingSettings,
  run: (exam, settings, progress) => runUse(preknowledgeUse, exam, settings, progress),
};

function splitItems(exam: Exam, items: readonly (Item | null)[], responses: Responses): SetPair {
  return new SetPair(
    scoredSet(items, responses, (item) => !exam.items[item].compromised),
    scoredSet(items, responses, (item) => exam.items[item].compromised),
  );
}

function assertBothSets(items: Exam['items'], when = ''): void {
  if (!items.some((item) => item.compromised)) {
    throw new InputError(
      `No item is marked as compromised${when}. In the items file, put 1 in the "compromised" column for each suspect item.`,
    );
  }
  if (items.every((item) => item.compromised)) {
    throw new InputError(
      `Every item is marked as compromised${when}, so there is nothing to compare them with. In the items file, put 0 in the "compromised" column for the secure items.`,
    );
  }
}
