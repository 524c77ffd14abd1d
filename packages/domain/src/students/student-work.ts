import { analysisOf } from '@earnest/core/catalogue';
import type { Enrolment, FlagUse } from '@earnest/db';
import { authorize, schoolLimit, visibleResults, visibleStudents, type Caller } from '../access';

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
  const results = await caller.db.prisma.result.findMany({
    where: {
      AND: [
        visibleResults(caller),
        { studentId: { in: [...studentIds] }, run: { research: false } },
      ],
    },
    select: {
      studentId: true,
      lessonId: true,
      runId: true,
      rank: true,
      run: { select: { kind: true, dataset: { select: { testId: true, takenOn: true } } } },
    },
    orderBy: { runId: 'asc' },
  });
  const newest = new Map<string, StudentWork>();
  for (const { run, ...result } of results) {
    const use = analysisOf(run.kind).raises;
    if (!use || !run.dataset) continue;
    const { testId, takenOn } = run.dataset;
    const subject = result.lessonId ?? [testId, takenOn.getTime()];
    newest.set([result.studentId, use, subject].join(), {
      ...result,
      use,
      testId,
      occurredOn: takenOn,
    });
  }
  return [...newest.values()].sort((left, right) => +right.occurredOn - +left.occurredOn);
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
