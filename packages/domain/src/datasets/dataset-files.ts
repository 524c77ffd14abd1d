import * as z from 'zod';
import { textArray, type Dataset, type DatasetKind, type Transaction } from '@earnest/db';
import { RequestError, required, type Caller } from '../access';
import { NOT_AWAITED } from '../uploads';
import { importFormatOf } from './formats';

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

/** In the order of the kind's roles, so that the hash does not depend on the request's. */
export async function describeFiles(
  caller: Caller,
  transaction: Transaction,
  { kind, files }: { kind: DatasetKind; files: readonly Pick<DatasetFile, 'role' | 'uploadId'>[] },
): Promise<DatasetFile[]> {
  const { roles } = importFormatOf(kind);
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

export async function deleteUploads(
  transaction: Transaction,
  files: readonly DatasetFile[],
): Promise<void> {
  const ids = files.map((file) => file.uploadId);
  await transaction.$executeRaw`DELETE FROM "Upload" upload WHERE id = ANY (${textArray(ids)}) AND ${NOT_AWAITED}`;
}
