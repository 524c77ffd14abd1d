import { analysisOf } from '@earnest/core/catalogue';
import type { Transaction } from '@earnest/db';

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

async function takeOutOfTallies(transaction: Transaction, studentId: number): Promise<void> {
  const results = await transaction.result.findMany({
    where: { studentId, run: { status: 'SUCCEEDED' } },
    include: {
      run: {
        select: {
          kind: true,
          research: true,
          dataset: { select: { testId: true, takenOn: true } },
        },
      },
    },
    orderBy: { runId: 'desc' },
  });
  const covered = new Set<string>();
  for (const { run, runId, lessonId, schoolId, classId, ok, flagged } of results) {
    // A result that a newer run covers has left its tally already: see retireSupersededResults.
    if (!run.research && analysisOf(run.kind).raises) {
      const subject = JSON.stringify([run.kind, run.dataset?.testId ? run.dataset : lessonId]);
      if (covered.has(subject)) continue;
      covered.add(subject);
    }
    const where = { runId, lessonId, schoolId, classId };
    await transaction.runTally.updateMany({
      where,
      data: {
        results: { decrement: 1 },
        assessed: { decrement: Number(ok) },
        flagged: { decrement: Number(flagged) },
      },
    });
    await transaction.runTally.deleteMany({ where: { ...where, results: 0 } });
  }
}
