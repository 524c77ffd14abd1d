import {
  BUG,
  EARLIER_HINT,
  HELP,
  LAST_HINT,
  MENU,
  NO_SERIAL,
  OUTCOMES,
  POINT,
  RIGHT,
  TYPED_NUMBER,
  TYPED_TEXT,
  UNKNOWN_HINT,
  UNKNOWN_WIDGET,
  WIDGETS,
  WRONG,
} from '@earnest/core/gaming';
import { isMissing, nameOf, normaliseHeader, parseBoolean, parseNumber, textOf } from '../sheet';
import type { LogColumns } from './log-columns';
import type { TutorReadingSettings } from './settings';

export const NOT_AN_ACTION = -1;
export const UNKNOWN_OUTCOME = -2;

const OUTCOME_SPELLINGS: [number, string][] = [
  [RIGHT, 'correct ok right true 1'],
  [WRONG, 'incorrect error wrong false 0'],
  [BUG, 'bug jit'],
  [HELP, 'hint help initialhint hintlevelchange hintrequest hintmsg'],
  [NOT_AN_ACTION, 'study ungraded'],
];
const REMEMBERED = 20_000;

/** A log's cells repeat a few values millions of times, so each value is interpreted once. */
export function remembering<Value>(interpret: (cell: string) => Value): (cell?: string) => Value {
  const known = new Map<string, Value>();
  let [lastCell, lastValue] = ['', interpret('')];
  return (cell = '') => {
    if (cell === lastCell) return lastValue;
    let value = known.get(cell);
    if (value === undefined) {
      if (known.size === REMEMBERED) known.clear();
      known.set(` ${cell}`.slice(1), (value = interpret(cell)));
    }
    lastCell = cell;
    return (lastValue = value);
  };
}

/** Gives a row's outcome, `NOT_AN_ACTION` or `UNKNOWN_OUTCOME`. */
export function outcomeReader(
  columns: LogColumns,
  { outcomes = {} }: TutorReadingSettings,
): (cells: string[]) => number {
  const meanings = new Map([
    ...OUTCOME_SPELLINGS.flatMap(([outcome, names]) =>
      names.split(' ').map((name) => [name, outcome] as const),
    ),
    ...Object.entries(outcomes).map(
      ([name, meaning]) =>
        [
          normaliseHeader(name),
          meaning === 'ignore' ? NOT_AN_ACTION : OUTCOMES.indexOf(meaning),
        ] as const,
    ),
  ]);
  const stated = remembering((cell) => {
    if (isMissing(cell)) return NOT_AN_ACTION;
    const number = parseNumber(cell);
    return (
      meanings.get(Number.isNaN(number) ? normaliseHeader(cell) : String(number)) ?? UNKNOWN_OUTCOME
    );
  });
  const byType = remembering((cell) => {
    if (/^(view|save)/.test(normaliseHeader(cell))) return NOT_AN_ACTION;
    return /hint|help/i.test(cell) ? HELP : UNKNOWN_OUTCOME;
  });
  const isTutors = remembering((cell) => normaliseHeader(cell) === 'tutorperformed');
  const isHint = remembering((cell) => parseBoolean(cell) === true);
  const column = columns.outcome >= 0 ? columns.outcome : columns.correct;
  return (cells) => {
    if (columns.responseSubtype >= 0 && isTutors(cells[columns.responseSubtype]))
      return NOT_AN_ACTION;
    if (columns.outcome < 0 && isHint(cellAt(cells, columns.isHint))) return HELP;
    const outcome = byType(cellAt(cells, columns.responseType));
    return outcome === UNKNOWN_OUTCOME ? stated(cells[column]) : outcome;
  };
}

/** Gives the widget from a `widget` column, or infers it from DataShop's Action and the answer. */
export function widgetReader(columns: LogColumns): (cells: string[]) => number {
  const byAction = remembering((cell) => {
    const named = WIDGETS.findIndex((name) => name === textOf(cell).toLowerCase());
    if (named >= 0) return named;
    if (/combo|menu|radio|choice|check ?box|drop ?down|list|select/i.test(cell)) return MENU;
    return /point|plot/i.test(cell) ? POINT : UNKNOWN_WIDGET;
  });
  const byAnswer = remembering((cell) => {
    if (nameOf(cell) === '') return UNKNOWN_WIDGET;
    return Number.isNaN(parseNumber(cell)) ? TYPED_TEXT : TYPED_NUMBER;
  });
  return (cells) =>
    byAction(cellAt(cells, columns.widget)) || byAnswer(cellAt(cells, columns.answer));
}

export function hintOf(cells: string[], columns: LogColumns): number {
  const isLast = columns.isLastHint >= 0 ? parseBoolean(cells[columns.isLastHint]) : undefined;
  if (isLast !== undefined) return isLast ? LAST_HINT : EARLIER_HINT;
  const left =
    parseNumber(cellAt(cells, columns.hintLevels)) - parseNumber(cellAt(cells, columns.hintLevel));
  return Number.isNaN(left) ? UNKNOWN_HINT : left > 0 ? EARLIER_HINT : LAST_HINT;
}

export function cellAt(cells: string[], column: number): string {
  return column < 0 ? '' : cells[column];
}

/** A number stands for itself; any other id is hashed (FNV-1a). */
export function serialOf(cell: string): number {
  if (cell === '') return NO_SERIAL;
  const number = Number(cell);
  if (Number.isInteger(number)) return number;
  if (isMissing(cell)) return NO_SERIAL;
  let hash = 0x811c9dc5;
  for (let at = 0; at < cell.length; at++) hash = Math.imul(hash ^ cell.charCodeAt(at), 0x01000193);
  return hash;
}
