import type { Dataset, Flag } from '@earnest/db';
import type { Caller } from '../access';
import { recordAudit } from '../audit';
import { filesOf } from '../datasets';
import { flagsById } from '../flags';

/** What identifies an import. File names are left out, since one could name a student. */
export interface DataSource extends Pick<Dataset, 'hash' | 'settings' | 'createdAt'> {
  files: { role: string; sha256: string }[];
}

export interface CaseReport {
  flag: Flag;
  sources: DataSource[];
  preparedBy: string;
  preparedAt: Date;
}

/** Whoever may see a flag may see where its evidence came from, though not the datasets themselves. */
export async function prepareCaseReport(caller: Caller, id: number): Promise<CaseReport | null> {
  const [flag] = await flagsById(caller, [id]);
  if (!flag) return null;
  const { prisma } = caller.db;
  const { earlierDatasetIds } = await prisma.run.findUniqueOrThrow({
    where: { id: flag.runId },
    select: { earlierDatasetIds: true },
  });
  const datasets = await prisma.dataset.findMany({
    where: { OR: [{ id: { in: earlierDatasetIds } }, { runs: { some: { id: flag.runId } } }] },
    select: { hash: true, settings: true, createdAt: true, files: true },
    orderBy: { id: 'asc' },
  });
  await recordAudit(caller, {
    action: 'flag.reported',
    studentIds: [flag.studentId],
    detail: { flagIds: [id] },
  });
  const sources = datasets.map((dataset) => ({
    ...dataset,
    files: filesOf(dataset).map(({ role, sha256 }) => ({ role, sha256 })),
  }));
  return { flag, sources, preparedBy: caller.name, preparedAt: new Date() };
}
