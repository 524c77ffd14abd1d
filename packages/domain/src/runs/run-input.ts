import type { DifferencingModel } from '@earnest/core/exam-analyses';
import type { Database, Dataset, Run, Transaction } from '@earnest/db';
import type { AnalysisRequest } from '../computation';
import { codecOf, type ExamContent } from '../dataset-kinds';
import { loadRecords } from '../records';

/** What a run reads, or the share of it that concerns some students. */
export async function loadRunInput(
  db: Database,
  run: Omit<Run, 'tables' | 'memberIds'> & Partial<Pick<Run, 'memberIds'>>,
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
  if (run.parametersRunId !== null)
    datasets[0].content = await withItemsOf(db, run.parametersRunId, datasets[0].content);
  return { kind, settings, source: { kind: found[0].kind, datasets } };
}

/** An exam with the item parameters that another run fitted to it, as if its items file had given them. */
async function withItemsOf(db: Database, runId: number, content: unknown): Promise<ExamContent> {
  const exam = content as ExamContent;
  const { model } = await db.prisma.run.findUniqueOrThrow({
    where: { id: runId },
    select: { model: true },
  });
  const fitted = (model as unknown as Pick<DifferencingModel, 'items'>).items;
  const items = exam.items.map((item, at) => ({ ...item, parameters: fitted[at] ?? undefined }));
  return { ...exam, items };
}

/** Where exports add up, as tutor logs do: the earlier ones that share a lesson with this one. */
export async function earlierDatasetIds(
  { prisma }: { prisma: Transaction },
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
