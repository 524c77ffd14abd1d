import { MISSING } from '@earnest/core/irt';
import { FileError, parseNumber, textOf, type Place } from '../sheet';
import { Grid } from './grid';
import type { Layer } from './matrix';

export const SCORE_SPELLINGS = ['score', 'item_score', 'correct', 'is_correct', 'points', 'mark'];
export const OPTION_SPELLINGS = ['response', 'answer', 'option', 'choice', 'resp', 'value'];
export const SCORE_WORDS: Record<string, number> = {
  TRUE: 1,
  YES: 1,
  CORRECT: 1,
  RIGHT: 1,
  FALSE: 0,
  NO: 0,
  INCORRECT: 0,
  WRONG: 0,
};
export const SEEMS_TO_BE_TIMES =
  'this seems to be a file of response times, but responses are needed here. Check which file goes where.';

/** Codes below this are one character, standing for itself. 0 is an empty cell. */
const FIRST_LONG_CODE = 128;
const SEVERAL_LETTERS = /^[A-Z]([,; ]+[A-Z])+$/;

/** One spelling for each answer: `b` is `B`, `1.0` is `1`, and `C, A` is `A,C`. */
export function answerOf(cell: string): string {
  const number = parseNumber(cell);
  if (!Number.isNaN(number)) return String(number);
  const text = textOf(cell).toUpperCase();
  return SEVERAL_LETTERS.test(text)
    ? text
        .split(/[,; ]+/)
        .sort()
        .join()
    : text;
}

/**
 * The cells of a responses file, a byte each. Whether they are scores or options, and what they are
 * worth, is settled only when all have been seen.
 */
export class Answers implements Layer {
  readonly grid: Grid<Uint8Array>;
  placeOf?: (item: number, row: number) => Place;
  private readonly longAnswers: { answers: string[]; codes: Map<string, number> }[] = [];
  /** By item and code. */
  private firstRows = new Int32Array(0);

  constructor(
    readonly spellings: readonly string[],
    expectedStudents?: number,
  ) {
    this.grid = new Grid(Uint8Array, MISSING, expectedStudents);
  }

  encode(cell: string, item: number, row: number): number {
    let code = cell.length === 1 ? cell.charCodeAt(0) : 0;
    // From ! to Z, a character is its own answer.
    if (code < 33 || code > 90) code = cell === '' ? 0 : this.lookUp(cell, item, row);
    const at = item * 256 + code;
    if (at >= this.firstRows.length || this.firstRows[at] === 0) this.noteFirst(at, row);
    return code;
  }

  answerAt(item: number, code: number): string {
    if (code >= FIRST_LONG_CODE) return this.longAnswers[item].answers[code - FIRST_LONG_CODE];
    return code === 0 ? '' : String.fromCharCode(code);
  }

  firstPlace(item: number, code: number): Place {
    return this.placeOf?.(item, this.firstRows[item * 256 + code]) ?? { file: '' };
  }

  private noteFirst(at: number, row: number): void {
    if (at >= this.firstRows.length) {
      const known = this.firstRows;
      (this.firstRows = new Int32Array(2 * at + 256)).set(known);
    }
    this.firstRows[at] = row;
  }

  private lookUp(cell: string, item: number, row: number): number {
    const { answers, codes } = (this.longAnswers[item] ??= { answers: [], codes: new Map() });
    const known = codes.get(cell);
    if (known !== undefined) return known;
    const answer = answerOf(cell);
    let code = answer === '' ? 0 : answer.charCodeAt(0);
    if (answer.length > 1 || code >= FIRST_LONG_CODE) {
      if (!answers.includes(answer)) answers.push(answer);
      code = FIRST_LONG_CODE + answers.indexOf(answer);
      if (code >= MISSING) throw this.tooVaried(answers, item, row);
    }
    if (codes.size < 1000) codes.set(` ${cell}`.slice(1), code);
    return code;
  }

  private tooVaried(answers: readonly string[], item: number, row: number): FileError {
    const numeric = answers.filter((answer) => /^[\d.:]+$/.test(answer)).length;
    return new FileError(
      this.placeOf?.(item, row) ?? { file: '' },
      `one item has over ${MISSING - FIRST_LONG_CODE} different answers. Score it first, or name it in the attribute-columns setting` +
        (numeric * 2 > answers.length ? `. Otherwise ${SEEMS_TO_BE_TIMES}` : '.'),
    );
  }
}
