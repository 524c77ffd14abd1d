import type { Database, Transaction } from '@earnest/db';
import { authorize, required, visibleStudents, type Caller } from '../access';
import { recordAudit } from '../audit';
import { nextFlagRevision } from '../flags';
import { enqueueRun, QUEUED_FIELDS } from '../runs';
import { takeOutOfCounts } from './counts';
import { redactMentions } from './redact-mentions';
import { discardStagedFiles } from './staged-files';

export interface ErasureOptions {
  /** Consent to stop imports whose files may hold the student. Without it, they make the erasure wait. */
  stopImports?: boolean | null;
}

/** Removes a student everywhere, in one transaction. The audit log keeps a number that now means nobody. */
export async function eraseStudent(
  caller: Caller,
  id: number,
  { stopImports }: ErasureOptions = {},
): Promise<void> {
  authorize(caller, 'students:manage');
  await caller.db.prisma.$transaction(async (transaction) => {
    // Every write of an import or run first locks its own row, so this holds them all back.
    await transaction.$executeRaw`LOCK TABLE "Dataset", "Run" IN EXCLUSIVE MODE`;
    await nextFlagRevision(transaction);
    const student = required(
      await transaction.student.findFirst({ where: { ...visibleStudents(caller), id } }),
      'student',
      ['id'],
    );
    const stoppedImports = await discardStagedFiles(transaction, student, stopImports ?? false);
    await restartRuns(caller.db, transaction, id);
    await takeOutOfCounts(transaction, id);
    await transaction.$executeRaw`
      UPDATE "Run" SET "memberIds" = array_remove("memberIds", ${id}::int) WHERE ${id}::int = ANY("memberIds")`;
    // Records, results, flags and their events, enrolments and cohort places go with this row.
    await transaction.student.delete({ where: { id } });
    await redactMentions(transaction, student);
    const event = { action: 'student.erased', studentIds: [id], detail: { stoppedImports } };
    await recordAudit(caller, event, transaction);
  });
}

/** A run under way has the student in memory, so it loses its claim and starts again without them. */
async function restartRuns(db: Database, transaction: Transaction, id: number): Promise<void> {
  const records = await transaction.studentRecord.findMany({
    where: { studentId: id },
    select: { datasetId: true },
  });
  const datasetIds = records.map(({ datasetId }) => datasetId);
  const runs = await transaction.run.updateManyAndReturn({
    where: {
      status: 'RUNNING',
      OR: [{ datasetId: { in: datasetIds } }, { earlierDatasetIds: { hasSome: datasetIds } }],
    },
    data: { attempt: { increment: 1 }, progress: 0, stage: 'Starting again' },
    select: QUEUED_FIELDS,
  });
  for (const run of runs) {
    await transaction.result.deleteMany({ where: { runId: run.id } });
    await transaction.runPart.deleteMany({ where: { runId: run.id } });
    await enqueueRun(db, transaction, run);
  }
}
