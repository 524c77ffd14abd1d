import type { Flag, FlagEvent, FlagStatus, FlagStrength, FlagUse, Prisma } from '@earnest/db';
import { visibleFlags, type Caller } from '../access';
import {
  containing,
  NEWEST_FIRST,
  OLDEST_FIRST,
  paginate,
  type Page,
  type PageRequest,
  type SortKey,
} from '../paging';

export type FlagKind = 'SCORE_DIFFERENCE' | 'GAMING';

export function kindOf(use: FlagUse): FlagKind {
  return use === 'GAMING' ? 'GAMING' : 'SCORE_DIFFERENCE';
}

export interface FlagFilter {
  kind?: FlagKind;
  use?: FlagUse;
  statuses?: FlagStatus[];
  strengths?: FlagStrength[];
  supported?: boolean;
  /** Part of a student's name or outside id. */
  search?: string;
  studentId?: number;
  schoolId?: number;
  classId?: number;
  testId?: number;
  lessonId?: number;
  runId?: number;
}

export const FLAG_ORDERS = {
  STRONGEST: [{ path: 'sortKey', direction: 'asc', type: 'float' }, ...OLDEST_FIRST],
  NEWEST: NEWEST_FIRST,
  OLDEST: OLDEST_FIRST,
} satisfies Record<string, SortKey[]>;

export function flagsWhere(
  caller: Caller,
  { kind, statuses, strengths, search, ...exact }: FlagFilter,
): Prisma.FlagWhereInput {
  return {
    AND: [
      visibleFlags(caller),
      exact,
      {
        use: kind && (kind === 'GAMING' ? 'GAMING' : { not: 'GAMING' }),
        status: statuses && { in: statuses },
        strength: strengths && { in: strengths },
        student: search
          ? { OR: [{ name: containing(search) }, { externalId: containing(search) }] }
          : undefined,
      },
    ],
  };
}

export function listFlags(
  caller: Caller,
  filter: FlagFilter,
  order: keyof typeof FLAG_ORDERS,
  page: PageRequest,
): Promise<Page<Flag>> {
  const { flag } = caller.db.prisma;
  return paginate(page, {
    where: flagsWhere(caller, filter),
    order: FLAG_ORDERS[order],
    find: (query) => flag.findMany(query),
    count: flag.count,
  });
}

export function flagsById(caller: Caller, ids: readonly number[]): Promise<Flag[]> {
  return caller.db.prisma.flag.findMany({
    where: { ...visibleFlags(caller), id: { in: [...ids] } },
  });
}

export function eventsOfFlags(caller: Caller, flagIds: readonly number[]): Promise<FlagEvent[]> {
  return caller.db.prisma.flagEvent.findMany({
    where: { flag: visibleFlags(caller), flagId: { in: [...flagIds] } },
    orderBy: { id: 'asc' },
  });
}
