import { isStorable, RequestError } from '../access';

type Direction = 'asc' | 'desc';
export type KeyValue = string | number;

/** A field that is never null, such as `sortKey` or `student.pseudonym`. The keys together must be unique. */
export interface SortKey {
  path: string;
  direction: Direction;
  type: 'int' | 'float' | 'text' | 'date' | 'uuid';
}

export const OLDEST_FIRST: SortKey[] = [{ path: 'id', direction: 'asc', type: 'int' }];
export const NEWEST_FIRST: SortKey[] = [{ path: 'id', direction: 'desc', type: 'int' }];
export const BY_NAME: SortKey[] = [
  { path: 'name', direction: 'asc', type: 'text' },
  ...OLDEST_FIRST,
];

export function cursorOf(row: unknown, order: readonly SortKey[]): string {
  const values = order.map(({ path }) =>
    path.split('.').reduce((value, name) => (value as Record<string, unknown>)[name], row),
  );
  return Buffer.from(JSON.stringify(values)).toString('base64url');
}

const IS_KEY: Record<SortKey['type'], (value: unknown) => boolean> = {
  int: (value) => typeof value === 'number' && value === (value | 0),
  float: (value) => Number.isFinite(value),
  text: (value) => typeof value === 'string' && isStorable(value),
  uuid: (value) =>
    typeof value === 'string' && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(value),
  date: (value) => /^[1-9]\d{3}-/.test(String(value)) && new Date(String(value)).toJSON() === value,
};

export function readCursor(cursor: string, order: readonly SortKey[]): KeyValue[] {
  try {
    const values = JSON.parse(Buffer.from(cursor, 'base64url').toString()) as KeyValue[];
    if (values.length === order.length && order.every(({ type }, at) => IS_KEY[type](values[at])))
      return values;
  } catch {
    // Reported below, like any other cursor that is not ours.
  }
  throw new RequestError(
    'INVALID',
    'This cursor is not from this list in this order. Start again without it.',
  );
}
