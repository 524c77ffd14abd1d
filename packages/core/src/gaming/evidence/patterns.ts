import type { Work } from '../log/work';
import { IS, movesOf } from './moves';

export interface Pattern {
  name: string;
  description: string;
  /** Alternative sequences. Each entry is the traits that one move must have. */
  sequences: number[][];
  needsAnswers: boolean;
}

const { attempt: A, right: C, wrong: X, help: H, bug, guess, moved, similar, switched } = IS;
const { quick, searching, sameStep, notRepeated, nearEarlier, lastHint } = IS;

function pattern(name: string, description: string, ...sequences: number[][]): Pattern {
  const needsAnswers = sequences[0].some((traits) => traits & (moved | similar));
  return { name, description, sequences, needsAnswers };
}

/** The 13 patterns of Paquette, de Carvalho and Baker (2014), in their order, and one of Earnest's. */
// prettier-ignore
export const PATTERNS: readonly Pattern[] = [
  pattern('moved_answer', 'Quickly tried the same wrong answer on another step',
    [X, X | guess | moved]),
  pattern('similar_answers', 'Tried three similar answers on one step',
    [X, X | similar | sameStep, A | similar | sameStep]),
  pattern('similar_then_moved', 'Tried similar wrong answers, then the same one on another step',
    [X, X | similar, A | moved]),
  pattern('quick_guesses', 'Tried three different answers in quick succession',
    [X | guess, X | guess | notRepeated, A | guess | notRepeated]),
  pattern('similar_then_guess', 'Tried similar wrong answers, then a quick one',
    [X, X | similar, A | guess]),
  pattern('hints_then_similar', 'Skimmed the hints, then tried similar wrong answers',
    [H | searching, X, X | similar]),
  pattern('moved_then_switched', 'Tried one wrong answer on two steps, then went to another',
    [X, X | moved, A | switched]),
  pattern('moved_bug', 'Moved a mistaken answer to where it fitted, then made another such mistake',
    [bug, C | moved, bug]),
  pattern('similar_then_switched', 'Tried similar wrong answers, then a wrong one on another step',
    [X, X | similar, X | switched]),
  pattern('switched_then_similar', 'Left a step unsolved, then tried similar wrong answers',
    [X, X | switched, X | similar]),
  pattern('similar_around_help', 'Tried similar wrong answers before and after a quick help request',
    [X, X | similar, H | quick, X | nearEarlier]),
  pattern('help_then_errors', 'Asked for help, then tried three wrong answers, some of them similar',
    [H, X, X | similar, X], [H, X, X, X | similar]),
  pattern('errors_then_help', 'Tried three wrong answers, some of them similar, then quickly asked for help',
    [X, X | similar, X, H | quick], [X, X, X | similar, H | quick]),
  pattern('copied_last_hint', 'Clicked through to the last hint and entered its answer',
    [H | searching | lastHint, C | sameStep]),
];

const SEQUENCES = PATTERNS.flatMap(({ sequences }, index) =>
  sequences.map((sequence) => ({ sequence, bit: 1 << index })),
);
const CLIP_ACTIONS = 5;
const CLIP_SECONDS = 20;

export interface PatternMatches {
  /** For each action, bit k is set if the action is part of pattern k. */
  bits: Uint16Array;
  /** The number of clips that hold a pattern. Overlapping matches count for one clip. */
  clips: number;
}

/** A pattern may straddle two clips: where a clip happens to end should not hide it. */
export function matchPatterns(work: Work): PatternMatches {
  const { starts, traits } = movesOf(work);
  const bits = new Uint16Array(work.length);
  let [clips, clipEnd, countedTo] = [0, 0, 0];
  for (let move = 0; move < traits.length; move++) {
    if (traits[move] & C) continue;
    for (const { sequence, bit } of SEQUENCES) {
      let k = 0;
      while (k < sequence.length && (traits[move + k] & sequence[k]) === sequence[k]) k++;
      if (k < sequence.length) continue;
      const [first, end] = [starts[move], starts[move + k]];
      for (let at = first; at < end; at++) bits[at] |= bit;
      if (first >= countedTo) clips++;
      while (clipEnd <= first) clipEnd = endOfClip(work, clipEnd);
      countedTo = Math.max(countedTo, clipEnd, end);
    }
  }
  return { bits, clips };
}

function endOfClip({ seconds, length }: Work, first: number): number {
  let end = first;
  for (let elapsed = 0; end < length && elapsed < CLIP_SECONDS;) {
    for (let k = 0; k < CLIP_ACTIONS && end < length; k++) elapsed += seconds[end++];
  }
  return end;
}

export function patternsIn(bits: number): Pattern[] {
  return PATTERNS.filter((_, index) => bits & (1 << index));
}
