import {
  batches,
  byteColumn,
  idArray,
  numberArray,
  Prisma,
  withoutReferenceChecks,
  type Database,
  type Run,
  type Transaction,
} from '@earnest/db';
import type { ComputedRun, PackedResults } from '../computation';
import { saveTrainedDetector } from '../detectors';
import { raiseFlags } from '../flags';
import type { Watch } from '../jobs';
import { retireSupersededResults } from '../overview';
import { releaseWaitingRuns } from './queue-run';
import { assertOwned } from './run-ownership';
import { insertTallies } from './run-tallies';

const STAGE = 'Storing results';
const MOST_UNCOUNTED_RESULTS = 5000;

/** Results go in by small batches, unseen. One last transaction shows them all, with their flags. */
export async function publishRun(
  db: Database,
  run: Run,
  computed: ComputedRun,
  { signal, progress }: Watch,
): Promise<void> {
  const { results, summary, tables, model, notices } = computed;
  const resultCount = results?.positions.length ?? 0;
  for (const [from, end] of batches(resultCount)) {
    signal.throwIfAborted();
    progress(from / resultCount, STAGE);
    await db.inBatch(async (transaction) => {
      await assertOwned(transaction, run, { stage: STAGE });
      // An earlier delivery of this job may have died part of the way through.
      if (from === 0) await transaction.result.deleteMany({ where: { runId: run.id } });
      if (results) await insertResults(transaction, run.id, results, from, end);
    });
  }
  await db.prisma.$transaction(async (transaction) => {
    await assertOwned(transaction, run, {
      status: 'SUCCEEDED',
      progress: 1,
      stage: null,
      finishedAt: new Date(),
      summary: summary as object,
      tables: tables as object[],
      model,
      notices: notices as object[],
      columns: results?.columns as object[] | undefined,
      resultCount,
      flaggedCount: results?.strengths.length ?? 0,
    });
    await transaction.runPart.deleteMany({ where: { runId: run.id } });
    await releaseWaitingRuns(db, transaction, { parametersRunId: run.id });
    await saveTrainedDetector(transaction, run, model);
    if (!results) return;
    await insertTallies(transaction, run.id, results);
    await raiseFlags(transaction, run, results);
    await retireSupersededResults(transaction, run);
  });
  // Autovacuum can take a minute to notice, and until then a flag's page is ten times slower.
  if (resultCount > MOST_UNCOUNTED_RESULTS && !db.embedded)
    await db.prisma.$executeRaw`ANALYZE (SKIP_LOCKED) "Result", "StudentRecord", "Flag", "Student"`;
}

async function insertResults(
  transaction: Transaction,
  runId: number,
  results: PackedResults,
  from: number,
  end: number,
): Promise<void> {
  const [students, lessons, schools, classes] = [
    results.studentIds,
    results.lessonIds,
    results.schoolIds,
    results.classIds,
  ].map((ids) => idArray(ids.subarray(from, end)));
  const values = byteColumn(results.values, from, end);
  // The run is locked, and erasing one of its students would have to restart it first.
  await withoutReferenceChecks(
    transaction,
    Prisma.sql`
    INSERT INTO "Result" ("runId", rank, position, "studentId", "lessonId", "schoolId", "classId", ok, flagged, posterior, values)
    SELECT ${runId}::int, ${from}::int + number, position, student, lesson, school, class, ok, flagged, posterior, ${values.value}
    FROM unnest(
      ${numberArray(results.positions.subarray(from, end), 'int')}, ${students}, ${lessons}, ${schools}, ${classes},
      ${numberArray(results.ok.subarray(from, end), 'bool')}, ${numberArray(results.flagged.subarray(from, end), 'bool')},
      ${numberArray(results.posteriors.subarray(from, end), 'float8')}, ${values.bounds}
    ) WITH ORDINALITY row (position, student, lesson, school, class, ok, flagged, posterior, start, size, number)`,
  );
}
