import { distance } from 'fastest-levenshtein';
import { BUG, HELP, isError, LAST_HINT, MENU, RIGHT, UNKNOWN_HINT } from '../log/tutor-log';
import type { Work } from '../log/work';

/** What can be said of a move: the constituents of Paquette, de Carvalho and Baker (2014), as bits. */
export const IS = {
  attempt: 1 << 0,
  right: 1 << 1,
  wrong: 1 << 2,
  bug: 1 << 3,
  help: 1 << 4,
  quick: 1 << 5,
  searching: 1 << 6,
  lastHint: 1 << 7,
  guess: 1 << 8,
  similar: 1 << 9,
  moved: 1 << 10,
  notRepeated: 1 << 11,
  switched: 1 << 12,
  sameStep: 1 << 13,
  /** Within an edit distance of 2 from either of the two attempts before it. */
  nearEarlier: 1 << 14,
};

/** A move is an attempt, or a run of help requests on one step. */
export interface Moves {
  /** Move m has the actions from `starts[m]` up to `starts[m + 1]`. */
  starts: number[];
  traits: number[];
}

const QUICK = 5;
const SECONDS_PER_HINT = 3;
const THOUGHTFUL = 10;
/** Any two answers this short are within an edit distance of 2. */
const SHORT_ANSWER = 2;

/** An unknown pause is NaN, which no rule takes for quick. */
export function movesOf(work: Work): Moves {
  const { outcome, seconds, stepOf, length } = work;
  const moves: Moves = { starts: [], traits: [] };
  let [previous, lastAttempt, attemptBefore] = [0, -1, -1];
  for (let at = 0, end = 1; at < length; at = end++) {
    const sameStep = at > 0 && stepOf[at] === stepOf[at - 1];
    let traits = sameStep ? IS.sameStep : at > 0 && !(previous & IS.right) ? IS.switched : 0;
    if (outcome[at] === HELP) {
      while (end < length && outcome[end] === HELP && stepOf[end] === stepOf[at]) end++;
      traits |= helpTraits(work, at, end);
    } else {
      traits |= IS.attempt | (outcome[at] === RIGHT ? IS.right : IS.wrong);
      if (outcome[at] === BUG) traits |= IS.bug;
      const plannedAhead = previous & IS.right && !sameStep && seconds[at - 1] > THOUGHTFUL;
      if (previous & IS.searching || (seconds[at] <= QUICK && !plannedAhead)) traits |= IS.guess;
      // Every pattern that compares answers compares them with a wrong one.
      const compared = lastAttempt >= 0 && isError(outcome[lastAttempt]);
      traits |= compared ? answerTraits(work, at, lastAttempt, attemptBefore) : IS.notRepeated;
      attemptBefore = lastAttempt;
      lastAttempt = at;
    }
    moves.starts.push(at);
    moves.traits.push((previous = traits));
  }
  moves.starts.push(length);
  return moves;
}

function helpTraits({ seconds, hint, length }: Work, first: number, end: number): number {
  let reading = end < length ? 0 : NaN;
  for (let at = first + 1; at <= end && at < length; at++) reading += seconds[at];
  const levels = end - first;
  const reachedLast =
    hint[end - 1] === LAST_HINT || (hint[end - 1] === UNKNOWN_HINT && levels >= 3);
  return (
    IS.help |
    (seconds[first] < QUICK ? IS.quick : 0) |
    (reading / levels <= SECONDS_PER_HINT ? IS.searching : 0) |
    (reachedLast && levels >= 2 ? IS.lastHint : 0)
  );
}

function answerTraits(work: Work, at: number, last: number, before: number): number {
  const answerAt = (action: number): string => work.texts[work.answer[action]]?.toLowerCase() ?? '';
  const answer = answerAt(at);
  if (answer === '') return IS.notRepeated;
  const editsFrom = (other: string): number =>
    work.widget[at] === MENU || !other || Math.max(answer.length, other.length) <= SHORT_ANSWER
      ? Infinity
      : distance(answer, other);
  const lastAnswer = answerAt(last);
  const edits = editsFrom(lastAnswer);
  const afterHelp = work.outcome[at - 1] === HELP;
  const near = afterHelp && Math.min(edits, editsFrom(answerAt(before))) <= 2 ? IS.nearEarlier : 0;
  if (answer !== lastAnswer) return near | IS.notRepeated | (edits <= 2 ? IS.similar : 0);
  return near | (work.stepOf[at] === work.stepOf[last] ? 0 : IS.moved | IS.notRepeated);
}
