import { randomUUID } from 'node:crypto';
import {
  byteColumn,
  Prisma,
  textArray,
  withoutReferenceChecks,
  type Dataset,
  type Transaction,
} from '@earnest/db';
import type { ReadDataset } from '../dataset-kinds';

/** Stores records `from` to `end` − 1, with any students, schools, classes and lessons that are new. */
export async function storeRecords(
  transaction: Transaction,
  { id, sample, idSource, takenOn }: Dataset,
  read: ReadDataset,
  from: number,
  end: number,
): Promise<void> {
  const [students, names, schools, classes, lessons] = [
    read.studentIds,
    read.names,
    read.schools,
    read.classes,
    read.lessons,
  ].map((column) => textArray(column?.slice(from, end) ?? []));
  if (read.schools) {
    await transaction.$executeRaw`
      INSERT INTO "School" (sample, "idSource", "externalId", name)
      SELECT DISTINCT ${sample}::bool, ${idSource}, name, name FROM unnest(${schools}) name WHERE name IS NOT NULL
      ON CONFLICT DO NOTHING`;
  }
  if (read.classes) {
    await transaction.$executeRaw`
      INSERT INTO "Class" (sample, "idSource", "externalId", name, "schoolExternalId", "schoolId")
      SELECT DISTINCT ${sample}::bool, ${idSource}, class, class, coalesce(school, ''), s.id
      FROM unnest(${classes}, ${schools}) row (class, school)
      LEFT JOIN "School" s ON (s."externalId", s."idSource", s.sample) = (school, ${idSource}, ${sample})
      WHERE class IS NOT NULL
      ON CONFLICT DO NOTHING`;
  }
  if (read.lessons) {
    await transaction.$executeRaw`
      INSERT INTO "Lesson" (sample, name) SELECT DISTINCT ${sample}::bool, name FROM unnest(${lessons}) name WHERE name IS NOT NULL
      ON CONFLICT DO NOTHING`;
  }

  const positions = Array.from({ length: end - from }, (_, at) => from + at);
  const pseudonyms = textArray(positions.map(() => randomUUID()));
  const attributes = textArray(
    read.attributes.length > 0 ? positions.map((position) => attributesAt(read, position)) : [],
  );
  const packed = byteColumn(read.packed, from, end);
  await withoutReferenceChecks(
    transaction,
    Prisma.sql`
    WITH row AS MATERIALIZED (
      SELECT row.*, s.id AS "schoolId"
      FROM unnest(${students}, ${names}, ${schools}, ${classes}, ${lessons}, ${pseudonyms}, ${attributes}, ${packed.bounds})
        WITH ORDINALITY row (student, name, school, class, lesson, pseudonym, attributes, start, size, number)
      LEFT JOIN "School" s ON (s."externalId", s."idSource", s.sample) = (school, ${idSource}, ${sample})
    ), student AS (
      INSERT INTO "Student" AS known (sample, "idSource", "externalId", name, pseudonym, "schoolId")
      SELECT DISTINCT ON (student) ${sample}::bool, ${idSource}, student, name, pseudonym::uuid, "schoolId" FROM row ORDER BY student, number DESC
      ON CONFLICT ("externalId", "idSource", sample) DO UPDATE
        SET name = coalesce(known.name, excluded.name), "schoolId" = coalesce(excluded."schoolId", known."schoolId")
      RETURNING id, "externalId", "schoolId"
    ), enrolled AS (
      -- Where the file names no class, the roster's is used if it has just one.
      SELECT "studentId", e."schoolId", min("classId") AS "classId" FROM "Enrolment" e
      WHERE "studentId" = ANY (ARRAY(SELECT id FROM student)) AND coalesce("endsOn", 'infinity') > ${takenOn.toISOString()}::date
      GROUP BY 1, 2 HAVING count(DISTINCT "classId") = 1
    )
    INSERT INTO "StudentRecord" ("datasetId", position, "studentId", "lessonId", "schoolId", "classId", attributes, packed)
    SELECT ${id}::int, ${from}::int + number - 1, student.id, l.id, coalesce(row."schoolId", student."schoolId"), coalesce(c.id, enrolled."classId"), attributes::jsonb, ${packed.value}
    FROM row
    JOIN student ON student."externalId" = row.student
    LEFT JOIN enrolled ON "studentId" = student.id AND enrolled."schoolId" IS NOT DISTINCT FROM coalesce(row."schoolId", student."schoolId")
    LEFT JOIN "Lesson" l ON (l.name, l.sample) = (lesson, ${sample})
    LEFT JOIN "Class" c ON (c."externalId", c."schoolExternalId", c."idSource", c.sample) = (class, coalesce(school, ''), ${idSource}, ${sample})`,
  );
}

function attributesAt({ attributes }: ReadDataset, position: number): string {
  return JSON.stringify(
    Object.fromEntries(
      attributes.flatMap(({ name, values }) =>
        values[position] ? [[name, values[position]]] : [],
      ),
    ),
  );
}
