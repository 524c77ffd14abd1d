import { analysisOf } from '@earnest/core/catalogue';
import { numberArray, Prisma, type Run, type Transaction } from '@earnest/db';
import { newestResults } from '../results/newest-results';

/**
 * Keeps the tallies to one count per sitting, or per student and lesson: a result leaves its run's
 * tally once a newer run covers it. Call it when publishing, while holding the flag revision.
 */
export async function retireSupersededResults(transaction: Transaction, run: Run): Promise<void> {
  if (run.research || !analysisOf(run.kind).raises) return;
  // A run with no tally left is wholly covered by newer ones, so it can be ignored.
  const peers = await transaction.$queryRaw<{ id: number }[]>`
    SELECT peer.id FROM "Run" peer JOIN "Dataset" theirs ON theirs.id = peer."datasetId", "Dataset" ours
    WHERE ours.id = ${run.datasetId} AND (peer.kind, peer.sample) = (${run.kind}, ${run.sample}) AND NOT peer.research
      AND (ours."testId" IS NULL OR (theirs."testId", theirs."takenOn") = (ours."testId", ours."takenOn"))
      AND EXISTS (SELECT FROM "RunTally" WHERE "runId" = peer.id AND coalesce("lessonId", 0) IN (
        SELECT coalesce("lessonId", 0) FROM "RunTally" WHERE "runId" = ${run.id}))
    ORDER BY peer.id`;
  const stale = peers.slice(0, -1).flatMap(({ id }) => (id <= run.id ? id : []));
  if (stale.length === 0) return;
  const [staleIds, peerIds] = [stale, peers.map(({ id }) => id)].map((ids) =>
    numberArray(ids, 'int'),
  );
  await transaction.$executeRaw`
    WITH newest AS (${newestResults(Prisma.sql`"runId" = ANY (${peerIds})`)}), shared AS (
      SELECT DISTINCT coalesce("lessonId", 0) FROM "RunTally" WHERE "runId" = ${run.id}
    ), retired AS (
      DELETE FROM "RunTally" WHERE "runId" = ANY (${staleIds}) AND coalesce("lessonId", 0) IN (TABLE shared)
    )
    INSERT INTO "RunTally" ("runId", "lessonId", "schoolId", "classId", results, assessed, flagged)
    SELECT "runId", "lessonId", "schoolId", "classId", count(*), count(*) FILTER (WHERE ok), count(*) FILTER (WHERE flagged)
    FROM newest WHERE "runId" = ANY (${staleIds}) AND coalesce("lessonId", 0) IN (TABLE shared) GROUP BY 1, 2, 3, 4`;
}
