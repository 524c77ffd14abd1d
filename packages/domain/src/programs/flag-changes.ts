import type { Flag } from '@earnest/db';
import { visibleFlags, type Caller } from '../access';
import { OLDEST_FIRST, paginate, type Page, type PageRequest, type SortKey } from '../paging';

const BY_REVISION: SortKey[] = [
  { path: 'revision', direction: 'asc', type: 'int' },
  ...OLDEST_FIRST,
];

/**
 * Flags in the order of their last change. Revisions commit in order (see `nextFlagRevision`), so
 * no change can land behind a cursor. An empty page hands its cursor back.
 */
export async function listFlagChanges(
  caller: Caller,
  request: Pick<PageRequest, 'first' | 'after'>,
): Promise<Page<Flag>> {
  const { flag } = caller.db.prisma;
  const page = await paginate(request, {
    where: visibleFlags(caller),
    order: BY_REVISION,
    find: (query) => flag.findMany(query),
    count: flag.count,
  });
  page.pageInfo.endCursor ??= request.after ?? null;
  return page;
}
