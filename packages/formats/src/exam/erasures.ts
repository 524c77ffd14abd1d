import { countOf, type Notice } from '@earnest/core/common';
import { MISSING } from '@earnest/core/irt';
import { aligned, type Alignment } from './align';
import type { MarkedSheet, Tally } from './tally';

const NO_FIRST_ANSWER = -1;
const NOT_COMPARABLE = -2;

/**
 * Compares first and final answers while both are still codes. A first cell left empty means that
 * nothing was erased: counting it as wrong would turn every late answer into a wrong-to-right change.
 */
export function compareAnswers(
  final: MarkedSheet,
  initial: MarkedSheet,
  alignment: Alignment,
): { changed: Uint8Array; asFinal: Uint8Array; notices: Notice[] } {
  const itemCount = final.itemIds.length;
  const first = aligned(initial.codes, alignment, MISSING);
  const [firstMeaning, finalMeaning] = [0, 1].map(() =>
    new Int16Array(itemCount * 256).fill(NOT_COMPARABLE),
  );
  alignment.items.forEach((there, item) => {
    if (there < 0) return;
    const byOption = final.keyed[item] && initial.keyed[there];
    const meanings: unknown[] = [];
    const meaning = ({ answer, worth }: Tally): number => {
      if (worth === 'not-administered') return NOT_COMPARABLE;
      const value = byOption ? answer : worth === 'omitted' ? 0 : worth;
      return meanings.includes(value) ? meanings.indexOf(value) : meanings.push(value) - 1;
    };
    for (const tally of final.tallies[item]) finalMeaning[item * 256 + tally.code] = meaning(tally);
    for (const tally of initial.tallies[there])
      firstMeaning[item * 256 + tally.code] =
        tally.worth === 'omitted' || tally.answer === '' ? NO_FIRST_ANSWER : meaning(tally);
  });
  const changed = new Uint8Array(first.length);
  const asFinal = new Uint8Array(first.length);
  let empty = 0;
  for (let at = 0; at < first.length; at++) {
    const offset = (at % itemCount) * 256;
    const [before, after] = [
      firstMeaning[offset + first[at]],
      finalMeaning[offset + final.codes[at]],
    ];
    if (before === NO_FIRST_ANSWER) empty += asFinal[at] = 1;
    else if (before >= 0 && after >= 0 && before !== after) changed[at] = 1;
  }
  const message = `${countOf(empty, 'cell')} of ${initial.file} had no first answer, and counted as not changed.`;
  return { changed, asFinal, notices: empty > 0 ? [{ code: 'no-first-answer', message }] : [] };
}
