import { listNames } from '@earnest/core/common';
import { FileError, type Place } from './file-error';
import { findColumn, ITEM_ID_SPELLINGS, STUDENT_ID_SPELLINGS } from './header';

const KIND_NAMES = {
  log: 'a tutor log',
  observations: 'a file of gaming observations',
  items: 'an items file',
  responses: 'a file of responses or response times',
  roster: 'a roster',
  results: 'a table of results from Earnest',
} as const;

export type FileKind = keyof typeof KIND_NAMES;

/** The kind of file that a header suggests, if any. */
export function kindOf(header: readonly string[]): FileKind | undefined {
  const has = (...spellings: string[]): boolean => findColumn(header, spellings) >= 0;
  const hasStudent = has(...STUDENT_ID_SPELLINGS.filter((name) => name !== 'id'));
  if (has('flagged') && has('log_bf', 'gaming_rate')) return 'results';
  if (has('gaming_frequency')) return 'observations';
  const hasCells = has('id') && has('score', 'response', 'seconds');
  if (has(...ITEM_ID_SPELLINGS) && (hasStudent || hasCells)) return 'responses';
  if (
    has('problem_name', 'problem_id', 'problem') &&
    has('outcome', 'step_name', 'step', 'hint', 'hint_count', 'skill')
  )
    return 'log';
  if (
    !hasStudent &&
    (has(...ITEM_ID_SPELLINGS, 'compromised') || (has('a1') && has('d', 'd1') && !has('a2')))
  )
    return 'items';
  if (header.filter((name) => /\d/.test(name)).length >= Math.max(3, header.length / 2))
    return 'responses';
  return has('sourced_id') || (hasStudent && has('name', 'last_name', 'school', 'class'))
    ? 'roster'
    : undefined;
}

/** Refuses a file that seems to be of another kind than `wanted`, naming the kind. */
export function assertKind(header: readonly string[], wanted: FileKind, place: Place): void {
  const kind = kindOf(header);
  if (kind === undefined || kind === wanted) return;
  throw new FileError(
    { file: place.file },
    `this seems to be ${KIND_NAMES[kind]}, but ${KIND_NAMES[wanted]} is needed here. Check which file goes where.`,
  );
}

/** Refuses a file that lacks a column: as a file of another kind, if it seems to be one. */
export function refuseWithoutColumn(
  header: readonly string[],
  column: string,
  wanted: FileKind,
  place: Place,
): never {
  assertKind(header, wanted, place);
  const names = listNames(header.filter(Boolean).map((name) => name.slice(0, 40)));
  throw new FileError(
    place,
    `there is no "${column}" column among ${names}. Add one, or give that name to the column that holds it.`,
  );
}
