import { answerOf } from './answers';

/** How often each answer to an item was given. */
export type AnswerCounts = ReadonlyMap<string, number>;

const LONG_FORMS: Record<string, string> = { T: 'TRUE', F: 'FALSE', Y: 'YES', N: 'NO' };
/** A few students mark two options on any item; far more do where the item asks for it. */
const SHARE_OF_A_REAL_ANSWER = 0.05;

/**
 * The answers that a key accepts. `A|C` is always either one. So are `A,C` and `AC`, unless students
 * commonly gave just that answer: then the item asked for both.
 */
export function rightAnswers(key: string, given: AnswerCounts): Set<string> {
  const total = [...given.values()].reduce((sum, count) => sum + count, 0);
  const accepted = key.split('|').flatMap((part) => {
    const whole = answerOf(part);
    if ((given.get(whole) ?? 0) > SHARE_OF_A_REAL_ANSWER * total) return whole;
    const singles = /^([A-H]+|[1-6]+)$/.test(whole) ? [...whole] : [];
    const parts = part
      .trim()
      .split(/\s*(?:[,;/]|\bor\b)\s*|\s+/i)
      .map(answerOf);
    const isList = !/^\d+[.,]0+$/.test(part.trim()) && parts.every((one) => one.length === 1);
    const answersAreSingle = [...given].every(
      ([answer, count]) => answer.length === 1 || count <= SHARE_OF_A_REAL_ANSWER * total,
    );
    if (!answersAreSingle) return whole;
    return singles.length > 1 ? singles : isList ? parts : whole;
  });
  return new Set(accepted.flatMap((answer) => [answer, LONG_FORMS[answer] ?? answer]));
}
