import { textArray, type Dataset, type Transaction } from '@earnest/db';
import type { RosterClass, RosterSchool } from '@earnest/formats/roster';

/**
 * A school first met in an exam file has its name for an id. It takes the roster's id rather than
 * being stored twice, and so keeps its flags and reviewers.
 */
export async function storeSchools(
  transaction: Transaction,
  { sample, idSource }: Dataset,
  schools: readonly RosterSchool[],
): Promise<void> {
  const [ids, names] = (['id', 'name'] as const).map((field) =>
    textArray(schools.map((school) => school[field])),
  );
  await transaction.$executeRaw`
    WITH listed AS (
      SELECT min(id) AS id, name FROM unnest(${ids}, ${names}) row (id, name) GROUP BY name HAVING count(*) = 1
    ), renamed AS (
      UPDATE "School" school SET "externalId" = listed.id FROM listed
      WHERE (school."externalId", school.name, "idSource", sample) = (listed.name, listed.name, ${idSource}, ${sample})
        AND listed.name NOT IN (SELECT unnest(${ids}))
        AND NOT EXISTS (SELECT FROM "School" other WHERE (other."externalId", other."idSource", other.sample) = (listed.id, ${idSource}, ${sample}))
      RETURNING school.id, listed.id AS "externalId"
    )
    UPDATE "Class" SET "schoolExternalId" = renamed."externalId" FROM renamed WHERE "schoolId" = renamed.id`;
  await transaction.$executeRaw`
    INSERT INTO "School" (sample, "idSource", "externalId", name)
    SELECT ${sample}::bool, ${idSource}, id, name FROM unnest(${ids}, ${names}) row (id, name)
    ON CONFLICT ("externalId", "idSource", sample) DO UPDATE SET name = excluded.name WHERE excluded.name <> excluded."externalId"`;
}

/** As `storeSchools`, within each school. */
export async function storeClasses(
  transaction: Transaction,
  { sample, idSource }: Dataset,
  classes: readonly RosterClass[],
): Promise<void> {
  const [ids, names, schools] = (['id', 'name', 'schoolId'] as const).map((field) =>
    textArray(classes.map((group) => group[field])),
  );
  await transaction.$executeRaw`
    WITH listed AS (
      SELECT min(id) AS id, name, coalesce(school, '') AS school
      FROM unnest(${ids}, ${names}, ${schools}) row (id, name, school) GROUP BY name, school HAVING count(*) = 1
    )
    UPDATE "Class" class SET "externalId" = listed.id FROM listed
    WHERE (class."externalId", class.name, "schoolExternalId", "idSource", sample) = (listed.name, listed.name, listed.school, ${idSource}, ${sample})
      AND NOT EXISTS (SELECT FROM "Class" other
        WHERE (other."externalId", other."schoolExternalId", other."idSource", other.sample) = (listed.id, listed.school, ${idSource}, ${sample}))`;
  await transaction.$executeRaw`
    INSERT INTO "Class" (sample, "idSource", "externalId", name, "schoolExternalId", "schoolId")
    SELECT ${sample}::bool, ${idSource}, row.id, row.name, coalesce(school, ''), s.id
    FROM unnest(${ids}, ${names}, ${schools}) row (id, name, school)
    LEFT JOIN "School" s ON (s."externalId", s."idSource", s.sample) = (school, ${idSource}, ${sample})
    ON CONFLICT ("externalId", "schoolExternalId", "idSource", sample) DO UPDATE SET name = excluded.name WHERE excluded.name <> excluded."externalId"`;
}
