import type { StudentAttribute } from '@earnest/core/exam';
import { numberArray, Prisma, type Database, type Dataset } from '@earnest/db';
import type { StoredDataset } from '../dataset-kinds';

/** Each integer column comes as its values joined by commas, which is far quicker than a row each. */
interface Batch {
  studentIds: string | null;
  lessonIds: string;
  schoolIds: string;
  classIds: string;
  sizes: string;
  attributes: string;
  packed: Uint8Array;
}

const RECORDS_PER_QUERY = 2500;

/** A dataset's records, or only those of some students, ready for its codec to unpack. */
export async function loadRecords(
  db: Database,
  dataset: Dataset,
  studentIds?: readonly number[],
): Promise<StoredDataset> {
  const ofStudents = studentIds
    ? Prisma.sql`AND "studentId" = ANY(${numberArray(studentIds, 'int')})`
    : Prisma.empty;
  // An erased student leaves a gap, so the count of records is not the end of their positions.
  const [{ positions }] = await db.prisma.$queryRaw<{ positions: number }[]>`
    SELECT coalesce(max(position) + 1, 0) AS positions FROM "StudentRecord" WHERE "datasetId" = ${dataset.id}`;
  const span = studentIds && studentIds.length <= RECORDS_PER_QUERY ? positions : RECORDS_PER_QUERY;
  const found: Batch[] = [];
  for (let from = 0; from < positions; from += span) {
    const [batch] = await db.prisma.$queryRaw<Batch[]>`
      SELECT string_agg("studentId"::text, ',') AS "studentIds",
        string_agg(coalesce("lessonId", 0)::text, ',') AS "lessonIds",
        string_agg(coalesce("schoolId", 0)::text, ',') AS "schoolIds",
        string_agg(coalesce("classId", 0)::text, ',') AS "classIds",
        string_agg(length(packed)::text, ',') AS sizes,
        string_agg(coalesce(attributes::text, 'null'), ',') AS attributes,
        string_agg(packed, '') AS packed
      FROM (
        SELECT * FROM "StudentRecord"
        WHERE "datasetId" = ${dataset.id} AND position >= ${from} AND position < ${from + span} ${ofStudents}
        ORDER BY position
      ) record`;
    if (batch.studentIds !== null) found.push(batch);
  }
  const joined = <Value>(column: Exclude<keyof Batch, 'packed'>): Value[] =>
    JSON.parse(`[${found.map((batch) => batch[column]).join(',')}]`) as Value[];
  const [lessonIds, schoolIds, classIds] = (['lessonIds', 'schoolIds', 'classIds'] as const).map(
    (column) => Int32Array.from(joined<number>(column)),
  );
  let end = 0;
  return {
    content: dataset.content,
    studentIds: Int32Array.from(joined<number>('studentIds')),
    lessonIds,
    schoolIds,
    classIds,
    attributes: [
      ...(await namedGroups(db, { lessonIds, schoolIds, classIds })),
      ...byColumn(joined('attributes')),
    ],
    packed: {
      bytes: Buffer.concat(found.map((batch) => batch.packed)),
      offsets: Float64Array.from([0, ...joined<number>('sizes')], (size) => (end += size)),
    },
  };
}

function byColumn(rows: (Record<string, string> | null)[]): StudentAttribute[] {
  const names = new Set<string>();
  for (const row of rows) for (const name in row) names.add(name);
  return [...names].sort().map((name) => ({
    name,
    values: rows.map((row) => (row && Object.hasOwn(row, name) ? row[name] : '')),
  }));
}

async function namedGroups(
  { prisma }: Database,
  ids: Record<'lessonIds' | 'schoolIds' | 'classIds', Int32Array>,
): Promise<StudentAttribute[]> {
  const among = (column: Int32Array): { where: { id: { in: number[] } } } => ({
    where: { id: { in: [...new Set(column)] } },
  });
  const attribute = (
    name: string,
    column: Int32Array,
    groups: { id: number; name: string }[],
  ): StudentAttribute[] => {
    const names = new Map(groups.map((group) => [group.id, group.name]));
    return groups.length > 0
      ? [{ name, values: Array.from(column, (id) => names.get(id) ?? '') }]
      : [];
  };
  return [
    ...attribute('lesson', ids.lessonIds, await prisma.lesson.findMany(among(ids.lessonIds))),
    ...attribute('school', ids.schoolIds, await prisma.school.findMany(among(ids.schoolIds))),
    ...attribute('class', ids.classIds, await prisma.class.findMany(among(ids.classIds))),
  ];
}
