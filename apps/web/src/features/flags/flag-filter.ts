import type { FlagFilter } from '@/generated/graphql';

/** The flag list's URL, and that of its export, hold a FlagFilter under the same names. */
const FILTER_KEYS = [
  'search',
  'kind',
  'statuses',
  'use',
  'strengths',
  'schoolId',
  'classId',
  'cohortId',
  'testId',
  'lessonId',
  'studentId',
  'runId',
  'assignedTo',
  'supported',
  'from',
  'to',
] as const satisfies readonly (keyof FlagFilter)[];

export function filterIn(params: URLSearchParams): FlagFilter {
  const entries = FILTER_KEYS.flatMap((key): [string, unknown][] => {
    const text = params.get(key);
    if (!text) return [];
    if (key === 'statuses' || key === 'strengths') return [[key, text.split(',')]];
    return [[key, key === 'supported' ? text === 'true' : text]];
  });
  return Object.fromEntries(entries);
}

export function filterParams(filter: FlagFilter): URLSearchParams {
  return new URLSearchParams(
    Object.entries(filter).flatMap(([key, value]) => (value == null ? [] : [[key, String(value)]])),
  );
}

export function flagsHref(filter: FlagFilter): string {
  return `/flags?${filterParams(filter)}`;
}

let lastList = '/flags';

export function rememberFlagList(params: URLSearchParams): void {
  lastList = `/flags?${params}`;
}

/** The list as it was last seen, so that working through it does not lose the filters. */
export function lastFlagList(): string {
  return lastList;
}
