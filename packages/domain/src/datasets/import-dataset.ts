import * as z from 'zod';
import { parseSettings } from '@earnest/core/analysis';
import type { Dataset, DatasetKind, Prisma, Run, Transaction } from '@earnest/db';
import { authorize, cleanName, RequestError, required, sha256, type Caller } from '../access';
import { recordAudit } from '../audit';
import { codecOf } from '../dataset-kinds';
import { enqueue } from '../jobs';
import { createRun, type RunRequest } from '../runs';

export interface ImportRequest {
  kind: DatasetKind;
  /** For an exam, the name of the test. */
  name: string;
  files: readonly { role: string; uploadId: string }[];
  idSource?: string | null;
  takenOn?: Date | null;
  settings?: unknown;
  /** Starts when the import is done. */
  analysis?: Pick<RunRequest, 'kind' | 'settings'> | null;
}

const datasetFile = z.object({
  role: z.string(),
  name: z.string(),
  size: z.number(),
  sha256: z.string(),
  uploadId: z.string(),
});
export type DatasetFile = z.infer<typeof datasetFile>;

export function filesOf(dataset: Pick<Dataset, 'files'>): DatasetFile[] {
  return datasetFile.array().parse(dataset.files);
}

const LARGEST_SMALL_IMPORT_BYTES = 4 << 20;

/** Queues an import of uploaded files. Files that were imported before give the dataset that they made then. */
export function importDataset(
  caller: Caller,
  request: ImportRequest,
): Promise<{ dataset: Dataset; run: Run | null }> {
  authorize(caller, 'data:import');
  return caller.db.prisma.$transaction(async (transaction) => {
    const dataset = await findOrQueue(caller, transaction, request);
    const run = request.analysis
      ? await createRun(caller, transaction, { ...request.analysis, datasetId: dataset.id })
      : null;
    return { dataset, run };
  });
}

async function findOrQueue(
  caller: Caller,
  transaction: Transaction,
  request: ImportRequest,
): Promise<Dataset> {
  const { kind } = request;
  const { sample } = caller;
  const name = cleanName(request.name, 'name');
  const idSource = cleanName(request.idSource ?? 'default', 'idSource');
  const settings = parseSettings(
    codecOf(kind).settings,
    request.settings,
  ) as Prisma.InputJsonObject;
  const files = await describeFiles(caller, transaction, request);
  const hash = sha256(
    JSON.stringify([kind, idSource, settings, files.map((file) => [file.role, file.sha256])]),
  );
  // Two requests with the same files take turns.
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${hash}))`;

  const earlier = await transaction.dataset.findUnique({
    where: { hash_sample: { hash, sample } },
  });
  if (earlier && earlier.status !== 'FAILED') {
    const inUse = filesOf(earlier).map((file) => file.uploadId);
    await transaction.upload.deleteMany({
      where: { id: { in: files.map((file) => file.uploadId), notIn: inUse } },
    });
    return earlier;
  }
  const fields = {
    name,
    files,
    takenOn: request.takenOn ?? new Date(),
    createdBy: caller.name,
    status: 'QUEUED' as const,
    error: null,
  };
  const dataset = await transaction.dataset.upsert({
    where: { hash_sample: { hash, sample } },
    create: { ...fields, sample, kind, hash, idSource, settings },
    update: fields,
  });
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  await enqueue(caller.db, transaction, bytes > LARGEST_SMALL_IMPORT_BYTES ? 'large' : 'small', {
    task: 'import',
    datasetId: dataset.id,
  });
  await recordAudit(
    caller,
    { action: 'dataset.imported', detail: { datasetId: dataset.id } },
    transaction,
  );
  return dataset;
}

/** In the order of the kind's roles, so that the hash does not depend on the request's. */
async function describeFiles(
  caller: Caller,
  transaction: Transaction,
  { kind, files }: ImportRequest,
): Promise<DatasetFile[]> {
  const { roles } = codecOf(kind);
  const given = files.map((file) => file.role);
  if (
    !given.includes(roles[0]) ||
    given.some((role, at) => !roles.includes(role) || given.indexOf(role) < at)
  ) {
    const others =
      roles.length > 1 ? `, and at most one for each of: ${roles.slice(1).join(', ')}` : '';
    throw new RequestError('INVALID', `Give one file with the role ${roles[0]}${others}.`, [
      'files',
    ]);
  }
  const uploads = await transaction.upload.findMany({
    where: { id: { in: files.map((file) => file.uploadId) }, actorKey: caller.key },
  });
  return files
    .map(({ role, uploadId }, at) => {
      const upload = uploads.find(({ id }) => id === uploadId);
      const field = ['files', String(at), 'uploadId'];
      const {
        name,
        size,
        sha256: hash,
      } = required(upload, 'upload. Each is used once, so upload the file again', field);
      return { role, name, size, sha256: required(hash, 'finished upload', field), uploadId };
    })
    .sort((left, right) => roles.indexOf(left.role) - roles.indexOf(right.role));
}
