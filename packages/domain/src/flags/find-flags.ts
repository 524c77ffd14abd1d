import type { Flag, FlagEvent, FlagStatus, FlagStrength, FlagUse, Prisma } from '@earnest/db';
import { visibleFlags, type Caller } from '../access';
import { cohortStudentsWhere } from '../cohorts';
import {
  NEWEST_FIRST,
  OLDEST_FIRST,
  paginate,
  type Page,
  type PageRequest,
  type SortKey,
} from '../paging';
import { signedInUserId } from '../people';
import { studentsMatching } from '../students';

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
  cohortId?: number;
  assignedTo?: 'ME' | 'NOBODY';
  /** The first and last day of the sitting or export. */
  from?: Date;
  to?: Date;
}

export const FLAG_ORDERS = {
  STRONGEST: [{ path: 'sortKey', direction: 'asc', type: 'float' }, ...OLDEST_FIRST],
  NEWEST: NEWEST_FIRST,
  OLDEST: OLDEST_FIRST,
  LATEST_DAY: [{ path: 'occurredOn', direction: 'desc', type: 'date' }, ...NEWEST_FIRST],
  LAST_CHANGED: [{ path: 'revision', direction: 'desc', type: 'int' }, ...NEWEST_FIRST],
  STUDENT: [{ path: 'student.externalId', direction: 'asc', type: 'text' }, ...OLDEST_FIRST],
} satisfies Record<string, SortKey[]>;

const WITH_EXTERNAL_ID = { student: { select: { externalId: true } } } as const;

export async function flagsWhere(
  caller: Caller,
  { kind, statuses, strengths, search, cohortId, assignedTo, from, to, ...exact }: FlagFilter,
): Promise<Prisma.FlagWhereInput> {
  return {
    AND: [
      visibleFlags(caller),
      exact,
      cohortId === undefined ? {} : { student: await cohortStudentsWhere(caller, cohortId) },
      {
        use: kind && (kind === 'GAMING' ? 'GAMING' : { not: 'GAMING' }),
        status: statuses && { in: statuses },
        strength: strengths && { in: strengths },
        student: search ? await studentsMatching(caller, search) : undefined,
        occurredOn: { gte: from, lte: to },
        // A token has nothing assigned to it.
        assigneeId: assignedTo && (assignedTo === 'ME' ? (signedInUserId(caller) ?? '') : null),
      },
    ],
  };
}

export async function listFlags(
  caller: Caller,
  filter: FlagFilter,
  order: keyof typeof FLAG_ORDERS,
  page: PageRequest,
): Promise<Page<Flag>> {
  const { flag } = caller.db.prisma;
  return paginate(page, {
    where: await flagsWhere(caller, filter),
    order: FLAG_ORDERS[order],
    find: (query) =>
      flag.findMany({ ...query, include: order === 'STUDENT' ? WITH_EXTERNAL_ID : undefined }),
    count: flag.count,
  });
}

export interface FlagCount extends Pick<Flag, 'use' | 'status'> {
  count: number;
}

export async function countFlags(caller: Caller, filter: FlagFilter): Promise<FlagCount[]> {
  const groups = await caller.db.prisma.flag.groupBy({
    by: ['use', 'status'],
    where: await flagsWhere(caller, filter),
    orderBy: [{ use: 'asc' }, { status: 'asc' }],
    _count: true,
  });
  return groups.map(({ use, status, _count }) => ({ use, status, count: _count }));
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
