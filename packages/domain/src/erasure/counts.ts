import { Prisma, type Transaction } from '@earnest/db';
import { canBeSuperseded, newestResults } from '../results/newest-results';

/** Lowers every stored count that includes this student. Call it while their rows are still there. */
export async function takeOutOfCounts(transaction: Transaction, studentId: number): Promise<void> {
  await transaction.$executeRaw`
    UPDATE "Dataset" SET "recordCount" = "recordCount" - own.records
    FROM (SELECT "datasetId", count(*) AS records FROM "StudentRecord" WHERE "studentId" = ${studentId} GROUP BY 1) own
    WHERE id = own."datasetId" AND status = 'READY'`;
  await transaction.$executeRaw`
    UPDATE "Run" SET "resultCount" = "resultCount" - own.results, "flaggedCount" = "flaggedCount" - own.flagged
    FROM (SELECT "runId", count(*) AS results, sum(flagged::int) AS flagged FROM "Result" WHERE "studentId" = ${studentId} GROUP BY 1) own
    WHERE id = own."runId" AND status = 'SUCCEEDED'`;
  await takeOutOfTallies(transaction, studentId);
}

/** A superseded result has left its tally already. */
async function takeOutOfTallies(transaction: Transaction, studentId: number): Promise<void> {
  const theirs = Prisma.sql`"studentId" = ${studentId}`;
  await transaction.$executeRaw`
    UPDATE "RunTally" tally
    SET results = tally.results - 1, assessed = assessed - own.ok::int, flagged = tally.flagged - own.flagged::int
    FROM "Result" own JOIN "Run" run ON run.id = own."runId"
    WHERE ${theirs} AND tally."runId" = own."runId"
      AND (tally."lessonId", tally."schoolId", tally."classId") IS NOT DISTINCT FROM (own."lessonId", own."schoolId", own."classId")
      AND (NOT ${canBeSuperseded()} OR (own."runId", rank) IN (SELECT "runId", rank FROM (${newestResults(theirs)}) newest))`;
  await transaction.$executeRaw`
    DELETE FROM "RunTally" WHERE results = 0 AND "runId" IN (SELECT "runId" FROM "Result" WHERE ${theirs})`;
}
