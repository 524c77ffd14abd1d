import { idArray, numberArray, Prisma, type Transaction } from '@earnest/db';
import type { PackedResults } from '../computation';

/** Counts a run's results by lesson, school and class. */
export async function insertTallies(
  transaction: Transaction,
  runId: number,
  { lessonIds, schoolIds, classIds, ok, flagged }: PackedResults,
): Promise<void> {
  const groups = new Map<
    string,
    { first: number; results: number; assessed: number; flagged: number }
  >();
  for (let at = 0; at < ok.length; at++) {
    const key = `${lessonIds[at]} ${schoolIds[at]} ${classIds[at]}`;
    let group = groups.get(key);
    if (!group) groups.set(key, (group = { first: at, results: 0, assessed: 0, flagged: 0 }));
    group.results++;
    group.assessed += ok[at];
    group.flagged += flagged[at];
  }
  const tallies = [...groups.values()];
  const ids = [lessonIds, schoolIds, classIds].map((column) =>
    idArray(Int32Array.from(tallies, ({ first }) => column[first])),
  );
  const counts = (['results', 'assessed', 'flagged'] as const).map((count) =>
    numberArray(
      tallies.map((tally) => tally[count]),
      'int',
    ),
  );
  await transaction.$executeRaw`
    INSERT INTO "RunTally" ("runId", "lessonId", "schoolId", "classId", results, assessed, flagged)
    SELECT ${runId}::int, * FROM unnest(${Prisma.join([...ids, ...counts])})`;
}
