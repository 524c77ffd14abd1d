import { booleanColumn, numberColumn, textColumn, type Table } from '@earnest/core/common';
import { batches, numberArray, Prisma } from '@earnest/db';
import { toCsv, toXlsx } from '@earnest/formats/output';
import type { Caller } from '../access';
import { recordAudit } from '../audit';
import { flagsWhere, type FlagFilter } from './find-flags';

/** The byte order mark tells Excel that the names are UTF-8. */
const WRITERS = {
  csv: async (table: Table) => Buffer.from(`\uFEFF${toCsv(table)}`),
  xlsx: (table: Table) => toXlsx(table, 'Flags'),
};
export type FlagExportFormat = keyof typeof WRITERS;

/** Each column's type and its SQL. */
const COLUMNS = {
  student_id: ['text', 'student."externalId"'],
  name: ['text', 'student.name'],
  school: ['text', 'school.name'],
  class: ['text', 'class.name'],
  test: ['text', 'test.name'],
  lesson: ['text', 'lesson.name'],
  date: ['text', '"occurredOn"'],
  use: ['text', 'lower(use::text)'],
  strength: ['text', 'lower(strength::text)'],
  posterior: ['number', 'posterior'],
  supported: ['boolean', 'supported'],
  status: ['text', 'lower(status::text)'],
  assignee: ['text', 'assignee.name'],
  status_date: ['text', 'step.at::date'],
  status_by: ['text', 'step."actorName"'],
  status_reason: ['text', 'step.text'],
  simulated: ['boolean', 'flag.sample'],
} as const;

type Row = (string | number | boolean | null)[];

/** The flags that the caller may see and the filter matches, the surest first, as a file. */
export async function exportFlags(
  caller: Caller,
  filter: FlagFilter,
  format: FlagExportFormat,
): Promise<Buffer> {
  const flags = await caller.db.prisma.flag.findMany({
    where: await flagsWhere(caller, filter),
    select: { id: true, studentId: true },
    orderBy: [{ sortKey: 'asc' }, { id: 'asc' }],
  });
  const ids = flags.map(({ id }) => id);
  const rows: Row[] = [];
  for (const [from, end] of batches(ids.length))
    rows.push(...(await rowsOf(caller, ids.slice(from, end))));
  const file = await WRITERS[format](tableOf(rows));
  await recordAudit(caller, {
    action: 'flags.exported',
    studentIds: [...new Set(flags.map(({ studentId }) => studentId))],
    detail: { count: rows.length, format },
  });
  return file;
}

async function rowsOf({ db }: Caller, ids: readonly number[]): Promise<Row[]> {
  const cells = Prisma.raw(
    Object.values(COLUMNS)
      .map(([, sql]) => sql)
      .join(),
  );
  const [{ rows }] = await db.prisma.$queryRaw<{ rows: string | null }[]>`
    SELECT json_agg(json_build_array(${cells}) ORDER BY place)::text AS rows
    FROM unnest(${numberArray(ids, 'int')}) WITH ORDINALITY wanted (id, place)
    JOIN "Flag" flag USING (id) JOIN "Student" student ON student.id = flag."studentId"
    LEFT JOIN "School" school ON school.id = flag."schoolId" LEFT JOIN "Class" class ON class.id = flag."classId"
    LEFT JOIN "Test" test ON test.id = flag."testId" LEFT JOIN "Lesson" lesson ON lesson.id = flag."lessonId"
    LEFT JOIN "User" assignee ON assignee.id = flag."assigneeId"
    LEFT JOIN LATERAL (
      SELECT at, "actorName", text FROM "FlagEvent" WHERE "flagId" = flag.id AND type = 'STATUS_CHANGED' ORDER BY at DESC, id DESC LIMIT 1
    ) step ON true`;
  return JSON.parse(rows ?? '[]') as Row[];
}

function tableOf(rows: readonly Row[]): Table {
  return Object.entries(COLUMNS).map(([name, [type]], at) => {
    if (type === 'text')
      return textColumn(
        name,
        rows.map((row) => String(row[at] ?? '')),
      );
    const values = rows.map((row) => Number(row[at] ?? NaN));
    return type === 'number'
      ? numberColumn(name, values)
      : booleanColumn(name, Uint8Array.from(values));
  });
}
