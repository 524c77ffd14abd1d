import type { AnalysisDefinition } from '../analysis';
import { InputError, progressBetween } from '../common';
import { SetPair, type HonestDifference, type ScoredSet } from '../differencing';
import { fitItems, itemTable, type Exam } from '../exam';
import { selectItems, type Item } from '../irt';
import { compareSets } from './compare-sets';
import { differencingSettings } from './settings';

export interface DifferencingModel {
  items: (Item | null)[];
  honest: HonestDifference;
  prevalence: number;
}

export const preknowledgeAnalysis: AnalysisDefinition<Exam, typeof differencingSettings> = {
  kind: 'PREKNOWLEDGE',
  title: 'Preknowledge',
  description: 'Finds students who did much better on the compromised items than on the rest.',
  reads: 'EXAM',
  raises: 'PREKNOWLEDGE',
  settings: differencingSettings,

  run(exam, settings, progress) {
    assertBothSets(exam.items);
    const { items, used, notices } = fitItems(
      exam,
      settings.model,
      progressBetween(progress, 0, 0.4),
    );
    assertBothSets(
      used.map((item) => exam.items[item]),
      ' once items whose scores do not vary are set aside',
    );
    const pair = new SetPair(itemSet(exam, items, false), itemSet(exam, items, true));
    const compared = compareSets(pair, settings, progressBetween(progress, 0.4, 1));
    const model: DifferencingModel = {
      items,
      honest: compared.honest,
      prevalence: compared.prevalence,
    };
    return {
      results: compared.results,
      tables: { items: itemTable(exam.items, items) },
      summary: {
        ...compared.summary,
        secureItems: pair.secureSet.items.length,
        suspectItems: pair.suspectSet.items.length,
      },
      model,
      notices: [...notices, ...compared.notices],
    };
  },
};

function itemSet(exam: Exam, items: readonly (Item | null)[], compromised: boolean): ScoredSet {
  const members = items.flatMap((item, at) =>
    item && exam.items[at].compromised === compromised ? { item, at } : [],
  );
  return {
    items: members.map(({ item }) => item),
    responses: selectItems(
      exam.responses,
      members.map(({ at }) => at),
    ),
  };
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
