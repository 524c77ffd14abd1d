import { authorize, may, SMALLEST_GROUP, type Caller } from '../access';
import { allowsAttribute, researchPolicy } from '../research';

export interface AttributeValues {
  name: string;
  allowed: boolean;
  /** Those that enough students share to make a cohort. */
  values: string[];
  distinctValues: number;
}

/** The attributes that the caller may filter by, from imports and the roster together. */
export async function listAttributes(caller: Caller): Promise<AttributeValues[]> {
  authorize(caller, 'research:define');
  const policy = await researchPolicy(caller);
  const rows = await caller.db.prisma.$queryRaw<Omit<AttributeValues, 'allowed'>[]>`
    WITH known AS (
      SELECT id, attributes FROM "Student" WHERE sample = ${caller.sample} AND attributes IS NOT NULL
      UNION ALL
      SELECT "studentId", attributes FROM "StudentRecord"
      WHERE attributes IS NOT NULL AND "datasetId" IN (SELECT id FROM "Dataset" WHERE sample = ${caller.sample} AND status = 'READY')
    ), shared AS (
      SELECT key, value, count(DISTINCT id) AS students
      FROM known, jsonb_each_text(attributes) WHERE jsonb_typeof(attributes) = 'object' GROUP BY key, value
    )
    SELECT key AS name, count(*)::int AS "distinctValues",
      coalesce(array_agg(value ORDER BY length(value), value) FILTER (WHERE students >= ${SMALLEST_GROUP}), '{}') AS values
    FROM shared GROUP BY key ORDER BY key`;
  return rows
    .map((row) => ({ ...row, allowed: allowsAttribute(policy, row.name) }))
    .filter(({ allowed }) => allowed || may(caller, 'students:read'));
}
