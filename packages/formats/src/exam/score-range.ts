import { listNames, type Notice } from '@earnest/core/common';
import { topScore, type ExamItem } from '@earnest/core/exam';
import { isPolytomousModel } from '@earnest/core/irt';
import { FileError, quoted } from '../sheet';
import { codeRemedy } from './scoring';
import { total, type MarkedSheet, type Tally } from './tally';

type Scored = Tally & { worth: number };

interface ScoredItem {
  item: ExamItem;
  /** Lowest score first. */
  scores: Scored[];
}

/** A jump this large between one score and the next, over the whole test or within an item, marks a code. */
const GAP_IN_A_TEST = 3;
const GAP_IN_AN_ITEM = 5;
/** In a test of 0/1 items, scores above 1 that are this rare on an item are slips of the keyboard. */
const SHARE_OF_SLIPS = 0.01;
/** Where most items have scores above 1 and they are this rare, they are a code and not partial credit. */
const SHARE_OF_A_CODE = 0.05;

/** Lowers scores that start at 1 and refuses stray codes, over all the sheets of an exam together. */
export function settleScoreRange(sheets: readonly MarkedSheet[]): Notice[] {
  const scored = sheets.flatMap(({ items, tallies, keyed }) =>
    items.flatMap((item, at) => {
      const scores = tallies[at].filter(
        (tally): tally is Scored => typeof tally.worth === 'number',
      );
      return keyed[at] || scores.length === 0
        ? []
        : { item, scores: scores.sort((a, b) => a.worth - b.worth) };
    }),
  );
  const notices: Notice[] = [];
  if (startsAtOne(scored)) {
    for (const { scores } of scored) for (const score of scores) score.worth--;
    notices.push({
      code: 'scores-from-one',
      message:
        'No score is 0, so scores were taken to start at 1 and each was lowered by 1. If the cells are chosen options, give the keys.',
    });
  }
  const partial = scored.filter((entry) => highest(entry) > 1);
  const isMostlyBinary = partial.length * 2 < scored.length;
  const inTest = [
    ...new Set([1, ...scored.flatMap(({ scores }) => scores.map(({ worth }) => worth))]),
  ];
  const given = partial.flatMap(({ scores }) => scores);
  const areRare = total(given.filter(({ worth }) => worth > 1)) < SHARE_OF_A_CODE * total(given);
  const firstCode =
    !isMostlyBinary && areRare
      ? 2
      : afterGap(
          inTest.sort((a, b) => a - b),
          GAP_IN_A_TEST,
        );
  const strays = scored.flatMap((entry) => {
    const limit = highestAllowed(entry, firstCode, isMostlyBinary);
    return entry.scores
      .filter(({ worth }) => worth > limit)
      .map((stray) => ({ ...entry, stray, limit }));
  });
  if (strays.length > 0) {
    const { item, scores, stray, limit } = strays.reduce((a, b) =>
      (b.stray.place.row ?? 0) < (a.stray.place.row ?? 0) ? b : a,
    );
    const top = item.parameters
      ? limit
      : Math.max(1, ...scores.map(({ worth }) => (worth > limit ? 0 : worth)));
    throw new FileError(
      stray.place,
      `${quoted(stray.answer)} stands out from this item's ${top + 1} score categories. ${codeRemedy(stray.answer)}` +
        (item.parameters || item.model
          ? ''
          : ' If it is a real score, give the item the model gpcm in the items file.'),
    );
  }
  const unstated = partial.filter(({ item }) => !item.model && !item.parameters);
  if (unstated.length > 0) {
    const ids = listNames([...new Set(unstated.map(({ item }) => item.id))]);
    notices.push({
      code: 'partial-credit',
      message: `Read as partial credit, because they have scores above 1: ${ids}.`,
    });
  }
  return notices;
}

function highest({ scores }: ScoredItem): number {
  return scores[scores.length - 1].worth;
}

/** A few strong students may have no 0 by chance, so given parameters have the last word. */
function startsAtOne(scored: readonly ScoredItem[]): boolean {
  if (scored.some(({ scores }) => scores[0].worth === 0)) return false;
  const over = scored.filter((entry) =>
    entry.scores.some(({ worth }) =>
      entry.item.parameters ? worth - 1 === topScore(entry.item) : worth > 1,
    ),
  );
  return over.length > 0 && over.length * 4 >= scored.length;
}

function highestAllowed(
  { item, scores }: ScoredItem,
  firstCode: number,
  isMostlyBinary: boolean,
): number {
  const top = topScore(item);
  if (top !== undefined) return top;
  const firstInItem = afterGap(
    [1, ...scores.map(({ worth }) => worth).filter(Boolean)],
    GAP_IN_AN_ITEM,
  );
  if (item.model) return isPolytomousModel(item.model) ? firstInItem - 1 : 1;
  const above = total(scores.filter(({ worth }) => worth > 1));
  if (isMostlyBinary && above <= Math.max(1, SHARE_OF_SLIPS * total(scores))) return 1;
  return Math.min(firstCode, firstInItem) - 1;
}

function afterGap(ascending: readonly number[], gap: number): number {
  return ascending.find((value, at) => at > 0 && value - ascending[at - 1] >= gap) ?? Infinity;
}
