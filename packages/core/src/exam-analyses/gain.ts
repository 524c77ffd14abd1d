import type { AnalysisDefinition } from '../analysis';
import { InputError, numberColumn } from '../common';
import { scoredSet, SetPair } from '../differencing';
import { fitSittings, scoredWith, type Exam } from '../exam';
import { MISSING, type Item, type Responses } from '../irt';
import { compareSets } from './compare-sets';
import type { ExamUse } from './exam-use';
import { runUse } from './run-use';
import { gainSettings } from './settings';

/** Ordinary growth can be large, so the prior on its mean is wide. */
const GROWTH_PRIOR_SD = 1.5;

/** Set 2 is the later sitting. */
export const gainUse: ExamUse = {
  kind: 'GAIN',
  settings: gainSettings,

  fit(exam, model, progress) {
    const fitted = fitSittings(exam, earlierSitting(exam), model, progress);
    return { ...fitted, pair: pairSittings(fitted.items, fitted.responses, fitted.later) };
  },

  pair: (exam, items) =>
    pairSittings(
      items,
      scoredWith(exam.items, items, earlierSitting(exam)),
      scoredWith(exam.items, items, exam.responses),
    ),

  weigh(comparison, progress, stored) {
    const options = { meanPriorSd: GROWTH_PRIOR_SD, stored: stored?.honest };
    const weighing = compareSets(comparison, { names: ['earlier', 'later'], ...options }, progress);
    // Equation 6 would put first whoever was measured most exactly, since everyone grew.
    return {
      ...weighing,
      rankings: { log_bf_beyond_growth: weighing.logFactors },
      columns: [numberColumn('log_bf_beyond_growth', weighing.logFactors)],
    };
  },
};

export const gainAnalysis: AnalysisDefinition<Exam, typeof gainSettings> = {
  kind: 'GAIN',
  title: 'Unusual gains',
  description: 'Finds students who gained far more between two sittings than is ordinary.',
  reads: 'EXAM',
  raises: 'GAIN',
  settings: gainSettings,
  run: (exam, settings, progress) => runUse(gainUse, exam, settings, progress),
};

function earlierSitting({ responses, earlierScores }: Exam): Responses {
  if (earlierScores) return { ...responses, scores: earlierScores };
  throw new InputError('Gains need two sittings. Add the file of the earlier one.');
}

/** Each set keeps only the items given at its sitting, or all of them if there were none. */
function pairSittings(
  items: readonly (Item | null)[],
  earlier: Responses,
  later: Responses,
): SetPair {
  const [first, second] = [earlier, later].map((responses) => {
    const { scores, itemCount } = responses;
    const wasGiven = (item: number): boolean => {
      for (let at = item; at < scores.length; at += itemCount)
        if (scores[at] !== MISSING) return true;
      return false;
    };
    const given = scoredSet(items, responses, wasGiven);
    return given.items.length > 0 ? given : scoredSet(items, responses);
  });
  return new SetPair(first, second);
}
