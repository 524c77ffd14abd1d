import type { Prisma, Result } from '@earnest/db';
import { authorize, may, visibleResults, type Caller } from '../access';
import { paginate, type Page, type PageRequest, type SortKey } from '../paging';

const WITH_PSEUDONYM = { student: { select: { pseudonym: true } } } as const;
export type ResultRow = Result & { student: { pseudonym: string } };

export interface ResultKey {
  runId: number;
  rank: number;
}

export interface ResultFilter {
  runId?: number;
  studentId?: number;
  externalId?: string;
  flagged?: boolean;
}

const BY_RANK: SortKey[] = [
  { path: 'runId', direction: 'asc', type: 'int' },
  { path: 'rank', direction: 'asc', type: 'int' },
];
const BY_PSEUDONYM: SortKey[] = [
  { path: 'student.pseudonym', direction: 'asc', type: 'text' },
  ...BY_RANK,
];

/** The strongest evidence first; for a researcher, in the order of the pseudonyms. */
export function listResults(
  caller: Caller,
  { externalId, ...exact }: ResultFilter,
  page: PageRequest,
): Promise<Page<ResultRow>> {
  const { result } = caller.db.prisma;
  if (externalId !== undefined || exact.studentId !== undefined) authorize(caller, 'students:read');
  const student = externalId === undefined ? undefined : { externalId };
  const where: Prisma.ResultWhereInput = { AND: [visibleResults(caller), exact, { student }] };
  return paginate(page, {
    where,
    order: may(caller, 'students:read') ? BY_RANK : BY_PSEUDONYM,
    find: (query) => result.findMany({ ...query, include: WITH_PSEUDONYM }),
    count: result.count,
  });
}

export function resultsByKey(caller: Caller, keys: readonly ResultKey[]): Promise<ResultRow[]> {
  const ofRun = (runId: number): Prisma.ResultWhereInput => ({
    runId,
    rank: { in: keys.filter((key) => key.runId === runId).map((key) => key.rank) },
  });
  return caller.db.prisma.result.findMany({
    where: { ...visibleResults(caller), OR: [...new Set(keys.map((key) => key.runId))].map(ofRun) },
    include: WITH_PSEUDONYM,
  });
}
