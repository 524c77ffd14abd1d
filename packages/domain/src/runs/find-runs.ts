import type { Prisma, Run, RunStatus } from '@earnest/db';
import { authorize, visibleRuns, type Caller } from '../access';
import { NEWEST_FIRST, paginate, type Page, type PageRequest } from '../paging';

/** A run without the parts that can be large. */
const LIGHT = { tables: true, model: true, memberIds: true } as const;
export type RunRow = Omit<Run, keyof typeof LIGHT>;

export interface RunFilter {
  kind?: string;
  status?: RunStatus;
  datasetId?: number;
}

export function listRuns(
  caller: Caller,
  filter: RunFilter,
  page: PageRequest,
): Promise<Page<RunRow>> {
  authorize(caller, 'runs:read');
  const { run } = caller.db.prisma;
  const where: Prisma.RunWhereInput = { AND: [visibleRuns(caller), filter] };
  return paginate(page, {
    where,
    order: NEWEST_FIRST,
    find: (query) => run.findMany({ ...query, omit: LIGHT }),
    count: run.count,
  });
}

export function runsById(caller: Caller, ids: readonly number[]): Promise<RunRow[]> {
  return caller.db.prisma.run.findMany({
    where: { ...visibleRuns(caller), id: { in: [...ids] } },
    omit: LIGHT,
  });
}

export function runTablesById(
  caller: Caller,
  ids: readonly number[],
): Promise<Pick<Run, 'id' | 'tables'>[]> {
  authorize(caller, 'runs:read');
  return caller.db.prisma.run.findMany({
    where: { ...visibleRuns(caller), id: { in: [...ids] } },
    select: { id: true, tables: true },
  });
}
