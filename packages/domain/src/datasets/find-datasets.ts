import type { Dataset, DatasetKind, Prisma } from '@earnest/db';
import { visibleDatasets, type Caller } from '../access';
import { NEWEST_FIRST, paginate, type Page, type PageRequest } from '../paging';

export interface DatasetFilter {
  kind?: DatasetKind;
  testId?: number;
}

export function listDatasets(
  caller: Caller,
  filter: DatasetFilter,
  page: PageRequest,
): Promise<Page<Dataset>> {
  const { dataset } = caller.db.prisma;
  const where: Prisma.DatasetWhereInput = { AND: [visibleDatasets(caller), filter] };
  return paginate(page, {
    where,
    order: NEWEST_FIRST,
    find: (query) => dataset.findMany(query),
    count: dataset.count,
  });
}

export function datasetsById(caller: Caller, ids: readonly number[]): Promise<Dataset[]> {
  return caller.db.prisma.dataset.findMany({
    where: { ...visibleDatasets(caller), id: { in: [...ids] } },
  });
}
