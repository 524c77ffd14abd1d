import { setTimeout } from 'node:timers/promises';
import type { Table } from '@earnest/core/common';
import type { Dataset, Run } from '@earnest/db';
import { toCsv } from '@earnest/formats/output';
import type { Caller } from '../access';
import { importDataset, type ImportRequest } from '../datasets';
import { stageUpload } from '../uploads';

/** Sends simulated tables, by role, down the same road as a user's files. */
export async function importSample(
  caller: Caller,
  request: Omit<ImportRequest, 'files'>,
  tables: Record<string, Table>,
): Promise<{ dataset: Dataset; run: Run | null }> {
  const files = [];
  for (const [role, table] of Object.entries(tables)) {
    const upload = await stageUpload(caller, `simulated-${role}.csv`, [Buffer.from(toCsv(table))]);
    files.push({ role, uploadId: upload.id });
  }
  return importDataset(caller, { ...request, files });
}

const POLL_MS = 100;

/** Waits until the queue has nothing of the sample district left to do. */
export async function sampleSettled({ db: { prisma } }: Caller): Promise<void> {
  const pending = async (): Promise<number> =>
    (await prisma.dataset.count({
      where: { sample: true, status: { in: ['QUEUED', 'IMPORTING'] } },
    })) +
    (await prisma.run.count({ where: { sample: true, status: { in: ['QUEUED', 'RUNNING'] } } }));
  while ((await pending()) > 0) await setTimeout(POLL_MS);
}
