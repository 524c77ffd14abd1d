import type { ExamItem } from '@earnest/core/exam';
import { countScores, isPolytomousModel, MISSING } from '@earnest/core/irt';
import { FileError, isMissing, parseNumber, quoted } from '../sheet';
import { answerOf, SCORE_WORDS, type Answers } from './answers';
import { keyNotices, rightAnswers } from './keys';
import type { Matrix } from './matrix';
import { holdsOptions } from './options-or-scores';
import { listIn, type ReadingSettings } from './settings';
import type { MarkedSheet, Tally } from './tally';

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
  const areOptions = holdsOptions(matrix.file, given, keys, settings.responsesAre);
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
  const score = Object.hasOwn(SCORE_WORDS, answer) ? SCORE_WORDS[answer] : parseNumber(answer);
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
