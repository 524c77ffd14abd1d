import { listNames, type Notice } from '@earnest/core/common';
import type { ExamItem } from '@earnest/core/exam';
import { countScores, isPolytomousModel, MISSING } from '@earnest/core/irt';
import { FileError, isMissing, parseNumber, quoted, type Place } from '../sheet';
import { answerOf, SEEMS_TO_BE_TIMES, type Answers } from './answers';
import { rightAnswers } from './keys';
import type { Matrix } from './read-matrix';
import { listIn, type ReadingSettings } from './settings';

/** One distinct answer to one item, and what it is worth. */
export interface Tally {
  code: number;
  answer: string;
  count: number;
  worth: number | 'omitted' | 'not-administered';
  place: Place;
}

/** A responses file whose every distinct answer has been given its worth. */
export interface MarkedSheet extends Matrix {
  items: ExamItem[];
  /** Students × items: the `code` of each cell. */
  codes: Uint8Array;
  tallies: Tally[][];
  /** For each item, whether a key was applied. */
  keyed: boolean[];
}

const WORDS: Record<string, number> = {
  TRUE: 1,
  YES: 1,
  CORRECT: 1,
  RIGHT: 1,
  FALSE: 0,
  NO: 0,
  INCORRECT: 0,
  WRONG: 0,
};
const SHARE_THAT_SHOWS_OPTIONS = 0.05;
/** A few answers can all be wrong. */
const ANSWERS_THAT_SHOW_A_MISMATCH = 25;

/** Decides between scores and options, and values each answer. `items` is in the file's order. */
export function mark(
  matrix: Matrix,
  answers: Answers,
  items: ExamItem[],
  settings: ReadingSettings,
): MarkedSheet {
  const [studentCount, itemCount] = [matrix.roll.ids.length, items.length];
  const codes = answers.grid.trimmed(studentCount, itemCount);
  const omitCodes = listIn(settings.omitCodes).map(answerOf);
  const missingCodes = listIn(settings.missingCodes).map(answerOf);
  const tallies = countScores({ studentCount, itemCount, scores: codes }).map((counts, item) =>
    counts.flatMap((count, code): Tally | [] => {
      if (count === 0) return [];
      const answer = answers.answerAt(item, code);
      const isAbsent = isMissing(answer) || missingCodes.includes(answer);
      const worth = omitCodes.includes(answer) ? 'omitted' : isAbsent ? 'not-administered' : NaN;
      return { code, answer, count, worth, place: answers.firstPlace(item, code) };
    }),
  );
  const given = tallies.map((all) => all.filter(({ worth }) => typeof worth === 'number'));
  const keys = items.map(({ attributes: { key } }, item) =>
    key && !isMissing(key)
      ? rightAnswers(key, new Map(given[item].map(({ answer, count }) => [answer, count])))
      : undefined,
  );
  const areOptions = settings.responsesAre
    ? settings.responsesAre === 'options'
    : looksLikeOptions(given, keys);
  if (areOptions && !settings.responsesAre) assertNotScores(given, keys);
  if (!areOptions) assertNotTimes(given.flat(), matrix.file);
  items.forEach((item, at) => {
    const key = areOptions ? keys[at] : undefined;
    if (areOptions && !key) assertScored(item, given[at]);
    for (const tally of given[at])
      tally.worth = key ? Number(key.has(tally.answer)) : scoreOf(tally);
    const empty = tallies[at].find(({ answer }) => answer === '');
    if (empty) empty.worth = settings.emptyCells ?? (areOptions ? 'omitted' : 'not-administered');
  });
  const notices = [...matrix.notices, ...keyNotices(matrix.file, areOptions, given, keys)];
  const keyed = keys.map((key) => areOptions && key !== undefined);
  return { ...matrix, notices, items, codes, tallies, keyed };
}

type Keys = readonly (Set<string> | undefined)[];

export function total(tallies: readonly Tally[]): number {
  return tallies.reduce((sum, { count }) => sum + count, 0);
}

/** Scores are 0 and 1, perhaps with a code such as 9. Anything else on a keyed item is an option. */
function looksLikeOptions(given: readonly Tally[][], keys: Keys): boolean {
  const options = given.flatMap((tallies, item) =>
    tallies.filter(({ answer }) => {
      if (!keys[item] || answer === '0' || answer === '1') return false;
      return (
        keys[item].has(answer) ||
        !(Object.hasOwn(WORDS, answer) || Number(answer) >= 7 || Number(answer) < 0)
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

/** Among options, an item with no key must be one that a marker scored. */
function assertScored({ id, model }: ExamItem, given: readonly Tally[]): void {
  if (given.length === 0 || (model && isPolytomousModel(model))) return;
  if (given.some(({ answer }) => answer === '0')) return;
  throw new FileError(
    { file: given[0].place.file },
    `the responses are options, but item "${id}" has no key. Give its key; or its model, if it holds scores; or name it in the attribute-columns setting to leave it out.`,
  );
}

function scoreOf({ answer, place }: Tally): number {
  const score = Object.hasOwn(WORDS, answer) ? WORDS[answer] : parseNumber(answer);
  if (Number.isInteger(score) && score >= 0 && score < MISSING) return score;
  const remedy = /^[A-H]$/.test(answer)
    ? 'If the cells are chosen options, give the keys in the items file or in a row with the id KEY.'
    : score > 0 && !Number.isInteger(score)
      ? 'Scores are whole numbers from 0: if there are half marks, double the item’s scores.'
      : codeRemedy(answer);
  throw new FileError(place, `${quoted(answer)} is not a score. ${remedy}`);
}

export function codeRemedy(answer: string): string {
  return `If it means "not administered", put ${quoted(answer)} in the missing-codes setting; if "omitted", in omit-codes. Otherwise correct the cell.`;
}

function keyNotices(
  file: string,
  areOptions: boolean,
  given: readonly Tally[][],
  keys: Keys,
): Notice[] {
  if (!keys.some(Boolean)) return [];
  if (!areOptions)
    return [
      {
        code: 'keys-unused',
        message: `${file} already holds scores, so the keys were not applied.`,
      },
    ];
  const chosen = given.filter((_, item) => keys[item]).flat();
  const anyKey = new Set(keys.flatMap((key) => [...(key ?? [])]));
  const others = chosen.filter(({ answer }) => !anyKey.has(answer));
  const names = listNames([...new Set(others.map(({ answer }) => quoted(answer)))]);
  if (total(others) >= ANSWERS_THAT_SHOW_A_MISMATCH && others.length === chosen.length) {
    throw new FileError(
      { file },
      `no answer (${names}) matches any key (${listNames([...anyKey])}). Write the keys as the options are written.`,
    );
  }
  const notices = [
    {
      code: 'keys-applied',
      message: `${file} holds chosen options, which were scored with the keys.`,
    },
  ];
  if (others.length === 0) return notices;
  const message = `These answers in ${file} are no item's key, and were scored 0: ${names}. If one means "not administered", put it in the missing-codes setting.`;
  return [...notices, { code: 'unkeyed-options', message }];
}
