import type { Class, Prisma, School } from '@earnest/db';
import { visibleClasses, visibleSchools, type Caller } from '../access';
import { BY_NAME, containing, paginate, type Page, type PageRequest } from '../paging';

export function listSchools(
  caller: Caller,
  search: string | undefined,
  page: PageRequest,
): Promise<Page<School>> {
  const { school } = caller.db.prisma;
  return paginate(page, {
    where: { ...visibleSchools(caller), name: search ? containing(search) : undefined },
    order: BY_NAME,
    find: (query) => school.findMany(query),
    count: school.count,
  });
}

export function schoolsById(caller: Caller, ids: readonly number[]): Promise<School[]> {
  return caller.db.prisma.school.findMany({
    where: { AND: [visibleSchools(caller), { id: { in: [...ids] } }] },
  });
}

export function listClasses(
  caller: Caller,
  { schoolId, search }: { schoolId?: number; search?: string },
  page: PageRequest,
): Promise<Page<Class>> {
  const classes = caller.db.prisma.class;
  const where: Prisma.ClassWhereInput = {
    AND: [visibleClasses(caller), { schoolId, name: search ? containing(search) : undefined }],
  };
  return paginate(page, {
    where,
    order: BY_NAME,
    find: (query) => classes.findMany(query),
    count: classes.count,
  });
}

export function classesById(caller: Caller, ids: readonly number[]): Promise<Class[]> {
  return caller.db.prisma.class.findMany({
    where: { ...visibleClasses(caller), id: { in: [...ids] } },
  });
}
