import { analysisOf } from '@earnest/core/catalogue';
import { indexesWhere } from '@earnest/core/common';
import { numberArray, Prisma, textArray, type Run, type Transaction } from '@earnest/db';
import type { PackedResults } from '../computation';
import { nextFlagRevision } from './flag-revision';

/** Stands in for 1 − posterior where an analysis gives only a strength. */
const TYPICAL_DOUBT = Prisma.sql`CASE strength WHEN 'VERY_STRONG' THEN 0.005 WHEN 'STRONG' THEN 0.05 WHEN 'MODERATE' THEN 0.3 ELSE 0.75 END`;

/**
 * Brings the flags in line with a run's results. A new flag opens; a known one gains the newer
 * evidence, or says that it is no longer supported. Nobody's decision is touched.
 */
export async function raiseFlags(
  transaction: Transaction,
  run: Run,
  results: PackedResults,
): Promise<void> {
  const use = analysisOf(run.kind).raises;
  if (!use || run.research || run.datasetId === null) return;
  const { testId, takenOn } = await transaction.dataset.findUniqueOrThrow({
    where: { id: run.datasetId },
    select: { testId: true, takenOn: true },
  });
  const day = takenOn.toISOString().slice(0, 10);
  const subject =
    testId === null
      ? Prisma.sql`'lesson:' || result."lessonId"`
      : Prisma.sql`${`test:${testId}:${day}`}::text`;
  const revision = await nextFlagRevision(transaction);

  await transaction.$executeRaw`
    WITH withdrawn AS (
      UPDATE "Flag" flag SET supported = false, "runId" = ${run.id}, "resultRank" = result.rank,
        posterior = result.posterior, "sortKey" = 1, revision = ${revision}, "updatedAt" = now()
      FROM "Result" result, "Flag" before
      WHERE result."runId" = ${run.id} AND NOT result.flagged AND before.id = flag.id AND flag."runId" < ${run.id}
        AND (flag."studentId", flag.use, flag.subject) = (result."studentId", ${use}::"FlagUse", ${subject})
      RETURNING flag.id, before.supported AS "wasSupported"
    )
    INSERT INTO "FlagEvent" ("flagId", type, "runId") SELECT id, 'NO_LONGER_SUPPORTED', ${run.id} FROM withdrawn WHERE "wasSupported"`;

  const ranks = indexesWhere(results.flagged, (flagged) => flagged === 1).map((at) => at + 1);
  const strengths = results.strengths.map((strength) => strength.toUpperCase().replace(' ', '_'));
  await transaction.$executeRaw`
    WITH raised AS (
      INSERT INTO "Flag" AS flag (sample, use, "studentId", subject, "testId", "lessonId", "occurredOn", "schoolId", "classId",
        "runId", "resultRank", strength, posterior, "sortKey", revision)
      SELECT ${run.sample}::bool, ${use}::"FlagUse", "studentId", ${subject}, ${testId}::int, "lessonId", ${day}::date, "schoolId", "classId",
        "runId", rank, strength::"FlagStrength", posterior, coalesce(1 - posterior, ${TYPICAL_DOUBT}), ${revision}::int
      FROM unnest(${numberArray(ranks, 'int')}, ${textArray(strengths)}) flagged (rank, strength)
      JOIN "Result" result USING (rank) WHERE "runId" = ${run.id} ORDER BY rank
      ON CONFLICT ("studentId", use, subject) DO UPDATE SET
        (supported, "runId", "resultRank", strength, posterior, "sortKey", "schoolId", "classId", revision, "updatedAt") =
        (true, excluded."runId", excluded."resultRank", excluded.strength, excluded.posterior, excluded."sortKey",
          excluded."schoolId", excluded."classId", excluded.revision, now())
      WHERE flag."runId" < excluded."runId"
      RETURNING id, xmax = 0 AS "isNew"
    )
    INSERT INTO "FlagEvent" ("flagId", type, "runId")
    SELECT id, CASE WHEN "isNew" THEN 'RAISED' ELSE 'EVIDENCE_ADDED' END::"FlagEventType", ${run.id} FROM raised`;
}
