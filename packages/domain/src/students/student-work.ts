import { analysisOf } from '@earnest/core/catalogue';
import { numberArray, Prisma, type Enrolment, type FlagUse } from '@earnest/db';
import { authorize, schoolLimit, visibleStudents, type Caller } from '../access';
import { newestResults } from '../results/newest-results';

/** A sitting or a lesson, by the newest result of one use. */
export interface StudentWork {
  studentId: number;
  use: FlagUse;
  testId: number | null;
  lessonId: number | null;
  occurredOn: Date;
  runId: number;
  rank: number;
}

/** The latest first. */
export async function workOfStudents(
  caller: Caller,
  studentIds: readonly number[],
): Promise<StudentWork[]> {
  authorize(caller, 'students:read');
  const schoolIds = schoolLimit(caller)?.in;
  const visible = Prisma.sql`run.sample = ${caller.sample} AND "studentId" = ANY (${numberArray(studentIds, 'int')})
    ${schoolIds ? Prisma.sql`AND "schoolId" = ANY (${numberArray(schoolIds, 'int')})` : Prisma.empty}`;
  const rows = await caller.db.prisma.$queryRaw<(Omit<StudentWork, 'use'> & { kind: string })[]>`
    SELECT "studentId", kind, "testId", "lessonId", "takenOn" AS "occurredOn", "runId", rank
    FROM (${newestResults(visible)}) newest ORDER BY "takenOn" DESC, "runId", rank`;
  return rows.map(({ kind, ...work }) => ({ ...work, use: analysisOf(kind).raises as FlagUse }));
}

export function enrolmentsOfStudents(
  caller: Caller,
  studentIds: readonly number[],
): Promise<Enrolment[]> {
  return caller.db.prisma.enrolment.findMany({
    where: {
      student: visibleStudents(caller),
      studentId: { in: [...studentIds] },
      schoolId: schoolLimit(caller),
    },
    orderBy: [{ startsOn: 'desc' }, { id: 'asc' }],
  });
}
