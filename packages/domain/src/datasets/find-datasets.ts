import type { Dataset, DatasetKind, DatasetStatus, Prisma } from '@earnest/db';
import { may, visibleDatasets, type Caller } from '../access';
import { NEWEST_FIRST, paginate, type Page, type PageRequest } from '../paging';
import { filesOf } from './dataset-files';

export interface DatasetFilter {
  kind?: DatasetKind;
  status?: DatasetStatus;
  testId?: number;
}

export function listDatasets(
  caller: Caller,
  filter: DatasetFilter,
  page: PageRequest,
): Promise<Page<Dataset>> {
  const { dataset } = caller.db.prisma;
  const where: Prisma.DatasetWhereInput = { AND: [datasetsFor(caller), filter] };
  return paginate(page, {
    where,
    order: NEWEST_FIRST,
    find: async (query) => (await dataset.findMany(query)).map((found) => shownTo(caller, found)),
    count: dataset.count,
  });
}

export async function datasetsById(caller: Caller, ids: readonly number[]): Promise<Dataset[]> {
  const where = { ...datasetsFor(caller), id: { in: [...ids] } };
  return (await caller.db.prisma.dataset.findMany({ where })).map((found) =>
    shownTo(caller, found),
  );
}

/** An import that nobody has confirmed concerns only those who could. */
function datasetsFor(caller: Caller): Prisma.DatasetWhereInput {
  return { ...visibleDatasets(caller), confirmed: may(caller, 'data:import') ? undefined : true };
}

/** Errors, notices, settings and file names can each quote a cell or name a person. */
function shownTo(caller: Caller, dataset: Dataset): Dataset {
  if (may(caller, 'students:read')) return dataset;
  return {
    ...dataset,
    // The dashboard names a dataset after its file, unless it is of a test.
    name: filesOf(dataset).some((file) => file.name === dataset.name)
      ? `Dataset ${dataset.id}`
      : dataset.name,
    error: dataset.error && 'The files were refused.',
    notices: [],
    preview: null,
    settings: {},
    files: filesOf(dataset).map((file) => ({ ...file, name: file.role })),
  };
}
