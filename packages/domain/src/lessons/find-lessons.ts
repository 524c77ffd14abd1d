import type { Lesson } from '@earnest/db';
import type { Caller } from '../access';
import { BY_NAME, paginate, type Page, type PageRequest } from '../paging';

export function listLessons({ db, sample }: Caller, page: PageRequest): Promise<Page<Lesson>> {
  const { lesson } = db.prisma;
  return paginate(page, {
    where: { sample },
    order: BY_NAME,
    find: (query) => lesson.findMany(query),
    count: lesson.count,
  });
}

export function lessonsById({ db, sample }: Caller, ids: readonly number[]): Promise<Lesson[]> {
  return db.prisma.lesson.findMany({ where: { sample, id: { in: [...ids] } } });
}
