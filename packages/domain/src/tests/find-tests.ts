import type { Test } from '@earnest/db';
import type { Caller } from '../access';
import { BY_NAME, containing, paginate, type Page, type PageRequest } from '../paging';

export function listTests(
  { db, sample }: Caller,
  search: string | undefined,
  page: PageRequest,
): Promise<Page<Test>> {
  const { test } = db.prisma;
  return paginate(page, {
    where: { sample, name: search ? containing(search) : undefined },
    order: BY_NAME,
    find: (query) => test.findMany(query),
    count: test.count,
  });
}

export function testsById({ db, sample }: Caller, ids: readonly number[]): Promise<Test[]> {
  return db.prisma.test.findMany({ where: { sample, id: { in: [...ids] } } });
}
