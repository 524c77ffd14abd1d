import type { Prisma, Student } from '@earnest/db';
import { visibleClasses, visibleStudents, type Caller } from '../access';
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
  classId?: number;
}

const BY_EXTERNAL_ID: SortKey[] = [
  { path: 'externalId', direction: 'asc', type: 'text' },
  ...OLDEST_FIRST,
];

const MOST_LISTED_MATCHES = 1000;

/** A search reads every name. Where few match, listing them saves doing so again for the count. */
export async function studentsMatching(
  { db, sample }: Caller,
  search: string,
): Promise<Prisma.StudentWhereInput> {
  const where = { sample, OR: [{ name: containing(search) }, { externalId: containing(search) }] };
  const found = await db.prisma.student.findMany({
    where,
    select: { id: true },
    take: MOST_LISTED_MATCHES,
  });
  return found.length < MOST_LISTED_MATCHES ? { id: { in: found.map(({ id }) => id) } } : where;
}

/** Those on its roster now, and those whose work was imported under it. */
async function classMembers(caller: Caller, classId: number): Promise<number[]> {
  const { prisma } = caller.db;
  if (!(await prisma.class.count({ where: { ...visibleClasses(caller), id: classId } }))) return [];
  const members = await prisma.$queryRaw<{ studentId: number }[]>`
    SELECT "studentId" FROM "Enrolment" WHERE "classId" = ${classId} AND ("endsOn" IS NULL OR "endsOn" > current_date)
    UNION SELECT "studentId" FROM "StudentRecord" WHERE "classId" = ${classId}`;
  return members.map(({ studentId }) => studentId);
}

export async function listStudents(
  caller: Caller,
  { search, classId, ...exact }: StudentFilter,
  page: PageRequest,
): Promise<Page<Student>> {
  const { student } = caller.db.prisma;
  const where: Prisma.StudentWhereInput = {
    AND: [
      visibleStudents(caller),
      exact,
      search ? await studentsMatching(caller, search) : {},
      classId === undefined ? {} : { id: { in: await classMembers(caller, classId) } },
    ],
  };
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
