import type { Database } from '@earnest/db';
import { authorize, required, visibleStudents, type Caller } from '../access';
import { recordAudit } from '../audit';
import { loadRecords } from '../records';
import { resultValues } from '../results';
import { readableRecords } from './readable-records';

const NAMED = { select: { name: true } } as const;

/** Everything that Earnest holds about one student, as plain JSON. */
export async function exportStudent(caller: Caller, id: number): Promise<object> {
  authorize(caller, 'students:manage');
  const { db } = caller;
  const found = await db.prisma.student.findFirst({
    where: { ...visibleStudents(caller), id },
    omit: { id: true, schoolId: true, pseudonym: true },
    include: {
      school: NAMED,
      enrolments: {
        select: { school: NAMED, class: NAMED, startsOn: true, endsOn: true },
        orderBy: { id: 'asc' },
      },
      cohorts: { select: { cohort: NAMED }, orderBy: { cohortId: 'asc' } },
    },
  });
  const { enrolments, cohorts, ...student } = required(found, 'student', ['id']);
  const record = {
    exportedAt: new Date(),
    student,
    enrolments,
    cohorts: cohorts.map(({ cohort }) => cohort),
    datasets: await datasetsOf(db, id),
    results: await resultsOf(db, id),
    flags: await flagsOf(db, id),
    accessLog: await db.prisma.auditEvent.findMany({
      where: { studentIds: { has: id } },
      select: { at: true, actorName: true, action: true },
      orderBy: { id: 'asc' },
    }),
  };
  await recordAudit(caller, { action: 'student.exported', studentIds: [id] });
  return record;
}

async function datasetsOf(db: Database, studentId: number): Promise<object[]> {
  const datasets = await db.prisma.dataset.findMany({
    where: { status: 'READY', records: { some: { studentId } } },
    orderBy: { id: 'asc' },
  });
  const unpacked = [];
  for (const dataset of datasets) {
    const { kind, name, takenOn, createdAt: importedAt } = dataset;
    const records = readableRecords(kind, await loadRecords(db, dataset, [studentId]));
    unpacked.push({ kind, name, takenOn, importedAt, ...records });
  }
  return unpacked;
}

async function resultsOf({ prisma }: Database, studentId: number): Promise<object[]> {
  const results = await prisma.result.findMany({
    where: { studentId, run: { status: 'SUCCEEDED' } },
    include: {
      run: { omit: { tables: true, model: true, memberIds: true }, include: { dataset: NAMED } },
    },
    orderBy: [{ runId: 'asc' }, { position: 'asc' }],
  });
  const lessons = await prisma.lesson.findMany({
    where: { id: { in: results.flatMap(({ lessonId }) => lessonId ?? []) } },
  });
  return results.map(({ run, ...result }) => ({
    analysis: run.kind,
    dataset: run.dataset?.name,
    lesson: lessons.find(({ id }) => id === result.lessonId)?.name,
    computedAt: run.finishedAt,
    engineVersion: run.engineVersion,
    forResearch: run.research,
    values: resultValues(run, result),
  }));
}

function flagsOf({ prisma }: Database, studentId: number): Promise<object[]> {
  return prisma.flag.findMany({
    where: { studentId },
    select: {
      use: true,
      test: NAMED,
      lesson: NAMED,
      occurredOn: true,
      school: NAMED,
      class: NAMED,
      strength: true,
      posterior: true,
      supported: true,
      status: true,
      assignee: NAMED,
      events: { omit: { id: true, flagId: true, runId: true }, orderBy: { id: 'asc' } },
    },
    orderBy: { id: 'asc' },
  });
}
