import type { Prisma, Student } from '@earnest/db';
import { visibleStudents, type Caller } from '../access';
import {
  containing,
  OLDEST_FIRST,
  paginate,
  type Page,
  type PageRequest,
  type SortKey,
} from '../paging';

export interface StudentFilter {
  /** Part of a name or outside id. */
  search?: string;
  externalId?: string;
  idSource?: string;
  schoolId?: number;
}

const BY_EXTERNAL_ID: SortKey[] = [
  { path: 'externalId', direction: 'asc', type: 'text' },
  ...OLDEST_FIRST,
];

export function listStudents(
  caller: Caller,
  { search, ...exact }: StudentFilter,
  page: PageRequest,
): Promise<Page<Student>> {
  const { student } = caller.db.prisma;
  const matching = search
    ? { OR: [{ name: containing(search) }, { externalId: containing(search) }] }
    : {};
  const where: Prisma.StudentWhereInput = { AND: [visibleStudents(caller), exact, matching] };
  return paginate(page, {
    where,
    order: BY_EXTERNAL_ID,
    find: (query) => student.findMany(query),
    count: student.count,
  });
}

export function studentsById(caller: Caller, ids: readonly number[]): Promise<Student[]> {
  return caller.db.prisma.student.findMany({
    where: { ...visibleStudents(caller), id: { in: [...ids] } },
  });
}
