import { FileError, quoted } from '../sheet';
import { SCORE_WORDS, SEEMS_TO_BE_TIMES } from './answers';
import type { Keys } from './keys';
import type { ReadingSettings } from './settings';
import { total, type Tally } from './tally';

const SHARE_THAT_SHOWS_OPTIONS = 0.05;

/** Whether the answers given to each item are chosen options rather than scores. */
export function holdsOptions(
  file: string,
  given: readonly Tally[][],
  keys: Keys,
  stated: ReadingSettings['responsesAre'],
): boolean {
  const areOptions = stated ? stated === 'options' : looksLikeOptions(given, keys);
  if (!areOptions) assertNotTimes(given.flat(), file);
  else if (!stated) assertNotScores(given, keys);
  return areOptions;
}

/** Scores are 0 and 1, perhaps with a code such as 9. Anything else on a keyed item is an option. */
function looksLikeOptions(given: readonly Tally[][], keys: Keys): boolean {
  const options = given.flatMap((tallies, item) =>
    tallies.filter(({ answer }) => {
      if (!keys[item] || answer === '0' || answer === '1') return false;
      return (
        keys[item].has(answer) ||
        !(Object.hasOwn(SCORE_WORDS, answer) || Number(answer) >= 7 || Number(answer) < 0)
      );
    }),
  );
  return (
    total(options) > SHARE_THAT_SHOWS_OPTIONS * total(given.filter((_, item) => keys[item]).flat())
  );
}

/** Mostly 0 and 1, where no key is 0: applying the keys could turn right answers into wrong ones. */
function assertNotScores(given: readonly Tally[][], keys: Keys): void {
  const all = given.filter((_, item) => keys[item]).flat();
  const share = (answer: string): number =>
    total(all.filter((tally) => tally.answer === answer)) / total(all);
  if (share('0') < 0.1 || share('0') + share('1') < 0.6 || keys.some((key) => key?.has('0')))
    return;
  const odd = all.find(({ answer }) => answer !== '0' && answer !== '1') ?? all[0];
  throw new FileError(
    odd.place,
    `most cells are 0 or 1, as scores are, but some, such as ${quoted(odd.answer)}, are like options. Correct them, or say which they are in the responses-are setting.`,
  );
}

function assertNotTimes(given: readonly Tally[], file: string): void {
  const times = given.filter(({ answer }) => /^(\d+[.:][\d.:]+|\d\d+)$/.test(answer));
  if (total(times) * 2 > total(given) && new Set(times.map(({ answer }) => answer)).size > 5)
    throw new FileError({ file }, SEEMS_TO_BE_TIMES);
}
