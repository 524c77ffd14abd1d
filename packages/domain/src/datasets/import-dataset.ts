import { isDeepStrictEqual } from 'node:util';
import { parseSettings } from '@earnest/core/analysis';
import type { Dataset, DatasetKind, Prisma, Run, Transaction } from '@earnest/db';
import {
  authorize,
  cleanName,
  once,
  RequestError,
  required,
  sha256,
  type Caller,
  type Repeatable,
} from '../access';
import { recordAudit } from '../audit';
import { enqueue } from '../jobs';
import { createRun, type RunRequest } from '../runs';
import { deleteUploads, describeFiles, filesOf, type DatasetFile } from './dataset-files';
import { importFormatOf } from './formats';

export type AnalysisChoice = Pick<RunRequest, 'kind' | 'settings'>;

export interface ImportRequest extends Repeatable {
  kind: DatasetKind;
  /** For an exam, the name of the test. */
  name: string;
  files: readonly { role: string; uploadId: string }[];
  idSource?: string | null;
  takenOn?: Date | null;
  settings?: unknown;
  /** Reads the files, but stores nothing until the import is confirmed. */
  preview?: boolean | null;
  /** Starts when the import is done. */
  analysis?: AnalysisChoice | null;
}

export interface Imported {
  dataset: Dataset;
  run: Run | null;
}

const LARGEST_SMALL_IMPORT_BYTES = 4 << 20;

/**
 * Queues an import of uploaded files. Files that were imported before give the dataset that they
 * made then. `identity` is what a repeat of the request is recognised by.
 */
export function importDataset(
  caller: Caller,
  request: ImportRequest,
  identity: Repeatable = request,
): Promise<Imported> {
  authorize(caller, 'data:import');
  if (request.preview && request.analysis)
    throw new RequestError('INVALID', 'Choose the analysis when you confirm the preview.', [
      'analysis',
    ]);
  return caller.db.prisma.$transaction(async (transaction) => {
    const { datasetId, runId } = await once(caller, transaction, identity, async () => {
      const queued = await findOrQueue(caller, transaction, request);
      const { run } = await withAnalysis(caller, transaction, queued, request.analysis);
      return { datasetId: queued.id, runId: run?.id ?? null };
    });
    return {
      dataset: required(
        await transaction.dataset.findUnique({ where: { id: datasetId } }),
        'dataset',
      ),
      run: runId === null ? null : await transaction.run.findUnique({ where: { id: runId } }),
    };
  });
}

export async function withAnalysis(
  caller: Caller,
  transaction: Transaction,
  dataset: Dataset,
  analysis?: AnalysisChoice | null,
): Promise<Imported> {
  const run = analysis
    ? await createRun(caller, transaction, { ...analysis, datasetId: dataset.id })
    : null;
  return { dataset, run };
}

export async function queueImport(
  caller: Caller,
  transaction: Transaction,
  dataset: Dataset,
): Promise<void> {
  const bytes = filesOf(dataset).reduce((sum, file) => sum + file.size, 0);
  const lane = bytes > LARGEST_SMALL_IMPORT_BYTES ? 'large' : 'small';
  await enqueue(caller.db, transaction, lane, { task: 'import', datasetId: dataset.id });
  const action = dataset.confirmed ? 'dataset.imported' : 'dataset.previewed';
  await recordAudit(caller, { action, detail: { datasetId: dataset.id } }, transaction);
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
    importFormatOf(kind).settings,
    request.settings,
  ) as Prisma.InputJsonObject;
  const files = await describeFiles(caller, transaction, request);
  const identity = { sample, kind, idSource, settings };
  const hash = await fingerprint(transaction, identity, files);
  // Two requests with the same files take turns.
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${hash}))`;
  await transaction.$executeRaw`SELECT FROM "Dataset" WHERE hash = ${hash} FOR UPDATE`;

  const where = { hash_sample: { hash, sample } };
  const found = await transaction.dataset.findUnique({ where });
  const earlier = found?.status === 'FAILED' ? null : found;
  if (earlier) {
    const inUse = filesOf(earlier).map((file) => file.uploadId);
    await deleteUploads(
      transaction,
      files.filter(({ uploadId }) => !inUse.includes(uploadId)),
    );
    if (earlier.confirmed) return earlier;
  }
  const fields = {
    name,
    // A job may be reading the earlier copies just now.
    files: earlier ? filesOf(earlier) : files,
    takenOn: request.takenOn ?? new Date(),
    createdBy: caller.name,
    createdAt: new Date(),
    status: 'QUEUED' as const,
    confirmed: !request.preview,
    progress: 0,
    error: null,
  };
  const dataset = await transaction.dataset.upsert({
    where,
    create: { ...fields, ...identity, hash },
    update: fields,
  });
  await queueImport(caller, transaction, dataset);
  return dataset;
}

/** A roster replaces the one before it, so an old one sent again after a newer one is a new import. */
async function fingerprint(
  transaction: Transaction,
  {
    sample,
    kind,
    idSource,
    settings,
  }: Pick<Dataset, 'sample' | 'kind' | 'idSource'> & { settings: Prisma.InputJsonObject },
  files: readonly DatasetFile[],
): Promise<string> {
  const hash = sha256(
    JSON.stringify([kind, idSource, settings, files.map((file) => [file.role, file.sha256])]),
  );
  if (kind !== 'ROSTER') return hash;
  const rosters = { sample, kind, idSource, status: 'READY' as const };
  const newest = await transaction.dataset.findFirst({
    where: rosters,
    orderBy: { createdAt: 'desc' },
  });
  if (!newest) return hash;
  const isSame =
    filesOf(newest)[0].sha256 === files[0].sha256 && isDeepStrictEqual(newest.settings, settings);
  return isSame ? newest.hash : sha256(hash + newest.hash);
}
