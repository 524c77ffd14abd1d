import { ANALYSES } from '@earnest/core/catalogue';
import { Prisma, textArray } from '@earnest/db';

/** Whether `run` is one whose results give way to a newer run's: it raises flags, and is not research. */
export function canBeSuperseded(): Prisma.Sql {
  const kinds = ANALYSES.flatMap(({ kind, raises }) => (raises ? kind : []));
  return Prisma.sql`(NOT run.research AND run.kind = ANY (${textArray(kinds)}))`;
}

/**
 * A query for the results that stand, among those that match `where`: for each kind of analysis, a
 * student's newest on each sitting of a test, and on each lesson.
 */
export function newestResults(where: Prisma.Sql): Prisma.Sql {
  const subject = Prisma.sql`"studentId", "lessonId", "testId", CASE WHEN "testId" IS NOT NULL THEN "takenOn" END, run.kind`;
  return Prisma.sql`
    SELECT DISTINCT ON (${subject})
      "runId", rank, "studentId", "lessonId", "schoolId", "classId", ok, flagged, run.kind, "testId", "takenOn"
    FROM "Result" JOIN "Run" run ON run.id = "runId" JOIN "Dataset" dataset ON dataset.id = run."datasetId"
    WHERE run.status = 'SUCCEEDED' AND ${canBeSuperseded()} AND ${where}
    ORDER BY ${subject}, "runId" DESC`;
}
