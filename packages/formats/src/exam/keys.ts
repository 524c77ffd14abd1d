import { listNames, type Notice } from '@earnest/core/common';
import { FileError, quoted } from '../sheet';
import { answerOf } from './answers';
import { total, type Tally } from './tally';

/** For each item, the answers that are right, if it has a key. */
export type Keys = readonly (Set<string> | undefined)[];

/** How often each answer to an item was given. */
export type AnswerCounts = ReadonlyMap<string, number>;

const LONG_FORMS: Record<string, string> = { T: 'TRUE', F: 'FALSE', Y: 'YES', N: 'NO' };
/** A few students mark two options on any item; far more do where the item asks for it. */
const SHARE_OF_A_REAL_ANSWER = 0.05;

/** A few answers can all be wrong. */
const ANSWERS_THAT_SHOW_A_MISMATCH = 25;

/**
 * The answers that a key accepts. `A|C` is always either one. So are `A,C` and `AC`, unless students
 * commonly gave just that answer: then the item asked for both.
 */
export function rightAnswers(key: string, given: AnswerCounts): Set<string> {
  const answered = [...given.values()].reduce((sum, count) => sum + count, 0);
  const accepted = key.split('|').flatMap((part) => {
    const whole = answerOf(part);
    if ((given.get(whole) ?? 0) > SHARE_OF_A_REAL_ANSWER * answered) return whole;
    const singles = /^([A-H]+|[1-6]+)$/.test(whole) ? [...whole] : [];
    const parts = part
      .trim()
      .split(/\s*(?:[,;/]|\bor\b)\s*|\s+/i)
      .map(answerOf);
    const isList = !/^\d+[.,]0+$/.test(part.trim()) && parts.every((one) => one.length === 1);
    const answersAreSingle = [...given].every(
      ([answer, count]) => answer.length === 1 || count <= SHARE_OF_A_REAL_ANSWER * answered,
    );
    if (!answersAreSingle) return whole;
    return singles.length > 1 ? singles : isList ? parts : whole;
  });
  return new Set(accepted.flatMap((answer) => [answer, LONG_FORMS[answer] ?? answer]));
}

export function keyNotices(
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
