import { InputError } from '../common';
import { categoryCount, countScores, MISSING, type Item, type Responses } from '../irt';
import type { ExamItem } from './exam';

/** The items file's column that lists an item's scores where some are unused: `0 1 3`. */
export const CATEGORY_SCORES = 'category_scores';

/** The score that each of the item's categories stands for. */
export function categoryScores(item: Item): number[] {
  return item.scores ?? Array.from({ length: categoryCount(item) }, (_, score) => score);
}

/** An unused score counts as the next lower one. */
export function categoryOf(scores: readonly number[], score: number): number {
  return Math.max(
    0,
    scores.findLastIndex((listed) => listed <= score),
  );
}

export function suppliedItem({ id, parameters, attributes }: ExamItem): Item | undefined {
  const listed = attributes[CATEGORY_SCORES]?.trim();
  if (!parameters || !listed) return parameters;
  const scores = listed.split(/\s+/).map(Number);
  const rises = scores.every(
    (score, at) => Number.isInteger(score) && score > (scores[at - 1] ?? -1),
  );
  if (rises && scores.length === categoryCount(parameters)) return { ...parameters, scores };
  throw new InputError(
    `Item "${id}" has parameters for ${categoryCount(parameters)} scores, but its "${CATEGORY_SCORES}" is "${listed}". List that many whole numbers in rising order, or clear the cell.`,
  );
}

/** The highest score that an item's supplied parameters cover. */
export function topScore(examItem: ExamItem): number | undefined {
  const item = suppliedItem(examItem);
  return item && Math.max(...categoryScores(item));
}

/** Refuses a score that an item's supplied parameters do not reach. */
export function assertScoresFit(
  examItems: readonly ExamItem[],
  scoreCounts: readonly (readonly number[])[],
): void {
  examItems.forEach((examItem, at) => {
    const highest = scoreCounts[at].length - 1;
    const top = topScore(examItem) ?? highest;
    if (highest <= top) return;
    throw new InputError(
      `Item "${examItem.id}" has a score of ${highest}, but its parameters cover only scores up to ${top}. Correct the score, or give the item a parameter for each step (b1, b2, …).`,
    );
  });
}

/** Scores as the categories of their items. The same object if they are those already. */
export function inCategories(
  responses: Responses,
  scoresByItem: readonly (readonly number[] | null)[],
  scoreCounts: readonly (readonly number[])[] = countScores(responses),
): Responses {
  const { itemCount } = responses;
  let { scores } = responses;
  scoresByItem.forEach((listed, item) => {
    if (!listed) return;
    const categories = scoreCounts[item].map((_, score) => categoryOf(listed, score));
    if (categories.every((category, score) => category === score)) return;
    if (scores === responses.scores) scores = Uint8Array.from(scores);
    for (let at = item; at < scores.length; at += itemCount) {
      if (scores[at] !== MISSING) scores[at] = categories[scores[at]];
    }
  });
  return scores === responses.scores ? responses : { ...responses, scores };
}

/** Another matrix of the exam's scores, such as the final answers, ready for items already fitted. */
export function scoredWith(
  examItems: readonly ExamItem[],
  items: readonly (Item | null)[],
  responses: Responses,
): Responses {
  const scoreCounts = countScores(responses);
  assertScoresFit(examItems, scoreCounts);
  return inCategories(
    responses,
    items.map((item) => item && categoryScores(item)),
    scoreCounts,
  );
}
