import { countOf, type Notice } from '@earnest/core/common';
import { MISSING } from '@earnest/core/irt';
import { total, type MarkedSheet } from './tally';

const OMITS_THAT_SHOW_AN_ITEM_UNUSED = 10;

/**
 * Turns a sheet's codes into scores, in place. A student or an item with no answer at all was
 * absent, however empty cells are scored.
 */
export function scoresOf({ file, codes, tallies, itemIds }: MarkedSheet): {
  scores: Uint8Array;
  notices: Notice[];
} {
  const itemCount = itemIds.length;
  const scoreOfCode = new Uint8Array(itemCount * 256).fill(MISSING);
  const isAnswer = new Uint8Array(itemCount * 256);
  const answered = tallies.map((all) =>
    total(all.filter(({ worth }) => typeof worth === 'number')),
  );
  tallies.forEach((all, item) => {
    const wasGiven = answered[item] > 0 || total(all) < OMITS_THAT_SHOW_AN_ITEM_UNUSED;
    for (const { code, worth } of wasGiven ? all : []) {
      if (worth !== 'not-administered')
        scoreOfCode[item * 256 + code] = worth === 'omitted' ? 0 : worth;
      isAnswer[item * 256 + code] = Number(typeof worth === 'number');
    }
  });
  let [absent, scored] = [0, 0];
  for (let first = 0; first < codes.length; first += itemCount) {
    let item = 0;
    while (item < itemCount && isAnswer[item * 256 + codes[first + item]] === 0) item++;
    if (item < itemCount) scored += scoreRow(codes, first, itemCount, scoreOfCode);
    else {
      codes.fill(MISSING, first, first + itemCount);
      absent++;
    }
  }
  const answers = answered.reduce((sum, count) => sum + count, 0);
  const size = `${countOf(codes.length / itemCount, 'student')} and ${countOf(itemCount, 'item')}`;
  const notices = [
    {
      code: 'response-counts',
      message: `${file} has ${size}: ${countOf(answers, 'answer')}, ${countOf(scored - answers, 'omit')} (scored 0) and ${countOf(codes.length - scored, 'cell')} not administered.`,
    },
  ];
  if (absent > 0)
    notices.push({
      code: 'no-answers',
      message: `${countOf(absent, 'student')} in ${file} answered nothing.`,
    });
  return { scores: codes, notices };
}

/** Returns how many cells got a score. */
function scoreRow(
  codes: Uint8Array,
  first: number,
  itemCount: number,
  scoreOfCode: Uint8Array,
): number {
  let scored = 0;
  for (let item = 0; item < itemCount; item++) {
    const score = scoreOfCode[item * 256 + codes[first + item]];
    codes[first + item] = score;
    if (score !== MISSING) scored++;
  }
  return scored;
}
