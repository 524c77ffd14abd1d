import { textColumn, type Column, type Table } from '@earnest/core/common';
import { batches, numberArray, Prisma, type Database } from '@earnest/db';
import {
  authorize,
  may,
  RequestError,
  required,
  runsWithVisibleResults,
  type Caller,
} from '../access';
import { recordAudit } from '../audit';
import type { ResultColumn } from '../computation';

interface ExportPlan {
  runId: number;
  columns: ResultColumn[];
  identified: boolean;
  byLesson: boolean;
}

interface Batch {
  students: string[] | null;
  lessons: string[] | null;
  values: Uint8Array | null;
}

const WITH_SUBJECTS = Prisma.sql`
  JOIN "Student" student ON student.id = result."studentId"
  LEFT JOIN "Lesson" lesson ON lesson.id = result."lessonId"`;

/**
 * A run's results as the command line's table, a few thousand rows at a time; there is always at
 * least one piece. A researcher gets `pseudonym` for `student_id`, and rows in that order.
 * Access is decided, and the export audited, before this returns.
 */
export async function exportResults(caller: Caller, runId: number): Promise<AsyncIterable<Table>> {
  authorize(caller, 'runs:read');
  const run = required(
    await caller.db.prisma.run.findFirst({
      where: { AND: [runsWithVisibleResults(caller), { id: runId }] },
      select: { columns: true, dataset: { select: { kind: true } } },
    }),
    'finished run whose results you may see',
  );
  if (!run.columns)
    throw new RequestError('INVALID', 'This run has no result for each student. See its tables.');
  const plan: ExportPlan = {
    runId,
    columns: run.columns as unknown as ResultColumn[],
    identified: may(caller, 'students:read'),
    byLesson: run.dataset?.kind === 'TUTOR_LOG',
  };
  const { ranks, studentIds } = await rowOrder(caller.db, plan);
  await recordAudit(caller, {
    action: 'run.exported',
    studentIds: plan.identified ? [...new Set(studentIds)] : [],
    detail: { runId, identified: plan.identified },
  });
  return pieces(caller.db, plan, Int32Array.from(ranks));
}

/** Sorts once. Each piece is then fetched by key, so no transaction stays open for a slow reader. */
async function rowOrder(
  { prisma }: Database,
  { runId, identified, byLesson }: ExportPlan,
): Promise<Record<'ranks' | 'studentIds', number[]>> {
  const order = !identified
    ? Prisma.sql`student.pseudonym, lesson.name COLLATE "C"`
    : byLesson
      ? Prisma.sql`student."externalId" COLLATE "C", lesson.name COLLATE "C"`
      : Prisma.sql`position`;
  const [{ ranks, studentIds }] = await prisma.$queryRaw<Record<string, string | null>[]>`
    SELECT string_agg(rank::text, ',' ORDER BY ${order}) AS ranks, string_agg("studentId"::text, ',') AS "studentIds"
    FROM "Result" result ${WITH_SUBJECTS} WHERE "runId" = ${runId}`;
  const parse = (list: string | null): number[] => JSON.parse(`[${list ?? ''}]`) as number[];
  return { ranks: parse(ranks), studentIds: parse(studentIds) };
}

async function* pieces(db: Database, plan: ExportPlan, ranks: Int32Array): AsyncGenerator<Table> {
  const label = plan.identified ? Prisma.sql`student."externalId"` : Prisma.sql`student.pseudonym`;
  for (const [from, end] of batches(Math.max(1, ranks.length))) {
    const [batch] = await db.prisma.$queryRaw<Batch[]>`
      SELECT json_agg(student) AS students, json_agg(lesson) AS lessons, string_agg(values, '') AS values
      FROM (
        SELECT row.* FROM unnest(${numberArray(ranks.subarray(from, end), 'int')}) WITH ORDINALITY wanted (rank, place),
          LATERAL (
            SELECT ${label} AS student, coalesce(lesson.name, '') AS lesson, values FROM "Result" result ${WITH_SUBJECTS}
            WHERE "runId" = ${plan.runId} AND result.rank = wanted.rank LIMIT 1
          ) row
        ORDER BY place
      ) ordered`;
    yield [
      textColumn(plan.identified ? 'student_id' : 'pseudonym', batch.students ?? []),
      ...(plan.byLesson ? [textColumn('lesson', batch.lessons ?? [])] : []),
      ...unpackColumns(plan.columns, batch.values ?? new Uint8Array()),
    ];
  }
}

function unpackColumns(columns: readonly ResultColumn[], bytes: Uint8Array): Column[] {
  const cells = new Float64Array(new Uint8Array(bytes).buffer);
  return columns.map(({ name, type, labels = [] }, at): Column => {
    const values = new Float64Array(cells.length / columns.length).map(
      (_, row) => cells[row * columns.length + at],
    );
    if (type === 'number') return { name, type, values };
    return type === 'boolean'
      ? { name, type, values: Uint8Array.from(values) }
      : { name, type, values: Array.from(values, (code) => labels[code] ?? '') };
  });
}
