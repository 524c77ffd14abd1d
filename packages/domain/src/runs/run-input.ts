import type { Database, Dataset, Run } from '@earnest/db';
import type { AnalysisRequest } from '../computation';
import { codecOf } from '../dataset-kinds';
import { loadRecords } from '../records';

/** What a run reads, or the share of it that concerns some students. */
export async function loadRunInput(
  db: Database,
  run: Run,
  studentIds?: readonly number[],
): Promise<AnalysisRequest> {
  const { kind, settings, datasetId } = run;
  if (datasetId === null) return { kind, settings, source: null };
  const members = studentIds ?? (run.cohortId === null ? undefined : run.memberIds);
  const found = await db.prisma.dataset.findMany({
    where: { id: { in: [...run.earlierDatasetIds, datasetId] } },
    orderBy: { id: 'asc' },
  });
  const datasets = [];
  for (const dataset of found) datasets.push(await loadRecords(db, dataset, members));
  return { kind, settings, source: { kind: found[0].kind, datasets } };
}

/** Where exports add up, as tutor logs do: the earlier ones that share a lesson with this one. */
export async function earlierDatasetIds(
  { prisma }: Pick<Database, 'prisma'>,
  { id, kind, sample, idSource }: Dataset,
): Promise<number[]> {
  if (!codecOf(kind).accumulates) return [];
  const rows = await prisma.$queryRaw<{ id: number }[]>`
    SELECT id FROM "Dataset" earlier
    WHERE id < ${id} AND (kind::text, sample, "idSource", status) = (${kind}, ${sample}, ${idSource}, 'READY') AND EXISTS (
      SELECT FROM "StudentRecord" WHERE "datasetId" = earlier.id
        AND "lessonId" IN (SELECT "lessonId" FROM "StudentRecord" WHERE "datasetId" = ${id}))
    ORDER BY id`;
  return rows.map((row) => row.id);
}
