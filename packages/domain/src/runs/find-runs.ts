import type { Prisma, Run, RunStatus } from '@earnest/db';
import { authorize, visibleRuns, type Caller } from '../access';
import type { StoredTable } from '../computation';
import { NEWEST_FIRST, paginate, type Page, type PageRequest } from '../paging';
import { disclosedTables, researchPolicy } from '../research';

/** A run without the parts that can be large. */
const LIGHT = { tables: true, model: true, memberIds: true } as const;
export type RunRow = Omit<Run, keyof typeof LIGHT>;

export interface RunFilter {
  kind?: string;
  status?: RunStatus;
  datasetId?: number;
  analysisId?: number;
  cohortId?: number;
  batchId?: string;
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

/** Each run's tables, less what the caller may not see. */
export async function runTablesById(
  caller: Caller,
  ids: readonly number[],
): Promise<Map<number, StoredTable[]>> {
  authorize(caller, 'runs:read');
  const runs = await caller.db.prisma.run.findMany({
    where: { ...visibleRuns(caller), id: { in: [...ids] } },
    select: { id: true, tables: true, settings: true, summary: true },
  });
  const policy = await researchPolicy(caller);
  return new Map(runs.map((run) => [run.id, disclosedTables(caller, policy, run)]));
}
