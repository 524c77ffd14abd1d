// Prisma can count only one condition in a statement, so `membershipWhere` is restated here in SQL.
// A change to either needs the same change to the other; a test compares them.
import { numberArray, Prisma, textArray, type Database } from '@earnest/db';
import { filterOf, periodOf, type CohortDefinition, type CohortFilter } from './cohort-filter';

/** How many students each cohort has now, in one statement. */
export async function countMembers(
  { prisma }: Database,
  cohorts: readonly CohortDefinition[],
): Promise<number[]> {
  const counts = cohorts.map((cohort) => {
    const filter = filterOf(cohort);
    return filter
      ? Prisma.sql`(SELECT count(*) FROM "Student" student WHERE sample = ${cohort.sample} AND ${meets(filter)})`
      : Prisma.sql`(SELECT count(*) FROM "CohortMember" WHERE "cohortId" = ${cohort.id})`;
  });
  const [{ sizes }] = await prisma.$queryRaw<{ sizes: number[] }[]>`
    SELECT ARRAY[${Prisma.join(counts)}]::int[] AS sizes`;
  return sizes;
}

function meets(filter: CohortFilter): Prisma.Sql {
  const period = periodOf(filter);
  const from = Prisma.sql`${period?.gte.toISOString() ?? '-infinity'}::text::date`;
  const end = Prisma.sql`${period?.lt.toISOString() ?? 'infinity'}::text::date`;
  const among = (column: string, ids: number[]): Prisma.Sql =>
    ids.length > 0
      ? Prisma.sql`${Prisma.raw(column)} = ANY (${numberArray(ids, 'int')})`
      : Prisma.sql`true`;
  const placed = Prisma.sql`${among('"schoolId"', filter.schoolIds)} AND ${among('"classId"', filter.classIds)}`;
  const hasRecord = (condition: Prisma.Sql): Prisma.Sql => Prisma.sql`EXISTS (
    SELECT FROM "StudentRecord" record JOIN "Dataset" dataset ON dataset.id = "datasetId"
    WHERE "studentId" = student.id AND status = 'READY' AND "takenOn" >= ${from} AND "takenOn" < ${end} AND ${condition})`;
  const placement = Prisma.sql`(${hasRecord(placed)} OR EXISTS (
    SELECT FROM "Enrolment" WHERE "studentId" = student.id AND ${placed}
      AND "startsOn" < ${end} AND coalesce("endsOn", 'infinity') >= ${from}))`;
  const attributes = filter.attributes.map(({ name, values }) => {
    const matches = Prisma.sql`->> ${name}::text = ANY (${textArray(values)})`;
    return Prisma.sql`(${hasRecord(Prisma.sql`record.attributes ${matches}`)} OR (student.attributes ${matches}
      AND NOT ${hasRecord(Prisma.sql`record.attributes ->> ${name}::text IS NOT NULL`)}))`;
  });
  return Prisma.join([placement, ...attributes], ' AND ');
}
