import type { AnalysisDefinition } from '../analysis';
import { InputError, type Notice } from '../common';
import { scoredSet, SetPair, type HonestDifference } from '../differencing';
import { fitItems, scoredWith, type Exam } from '../exam';
import type { Item, Responses } from '../irt';
import { compareSets } from './compare-sets';
import type { ExamUse } from './exam-use';
import { runUse } from './run-use';
import { differencingSettings } from './settings';
import { addTimeEvidence } from './time-evidence';

/** Separate content areas give a mean near 0 and a standard deviation of about 0.55. */
const WIDEST_USUAL: HonestDifference = { mean: 0.5, sd: 0.65 };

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
    scores.notices.push(...wideDifferenceNotices(scores.baseline.honest));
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

/** The rule looks for a minority, so a widespread advantage would otherwise pass in silence. */
function wideDifferenceNotices({ mean, sd }: HonestDifference): Notice[] {
  if (mean <= WIDEST_USUAL.mean && sd <= WIDEST_USUAL.sd) return [];
  return [
    {
      code: 'wide-difference',
      message: `A large difference between the two sets (mean ${mean.toFixed(2)}, standard deviation ${sd.toFixed(2)}) was taken as ordinary, so few students can stand out. The compromised items may measure something else, their parameters may be out of date, or an advantage may be widespread. If you know what is ordinary, state the honest mean and standard deviation.`,
    },
  ];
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
