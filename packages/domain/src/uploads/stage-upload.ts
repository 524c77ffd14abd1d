import { createHash } from 'node:crypto';
import { InputError } from '@earnest/core/common';
import { Prisma, type Database, type Upload } from '@earnest/db';
import { authorize, cleanName, RequestError, type Caller } from '../access';

export const LARGEST_UPLOAD_BYTES = 2 ** 31;
const CHUNK_BYTES = 1 << 20;
const UPLOAD_LIFETIME_MS = 24 * 3600 * 1000;

/** Holds for an `upload` that no import is waiting on. Several imports may name one. */
export const NOT_AWAITED = Prisma.sql`NOT EXISTS (
  SELECT FROM "Dataset" WHERE status IN ('QUEUED', 'IMPORTING', 'PREVIEWED')
    AND files @> jsonb_build_array(jsonb_build_object('uploadId', upload.id)))`;

export class UploadTooLargeError extends RequestError {
  constructor() {
    super(
      'INVALID',
      `A file may be at most ${LARGEST_UPLOAD_BYTES / 2 ** 30} GiB. Compress it with gzip, or split it.`,
    );
  }
}

/** Keeps a file until it is imported. If the stream breaks off, nothing is kept. */
export async function stageUpload(
  caller: Caller,
  name: string,
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Upload> {
  authorize(caller, 'data:import');
  const { prisma } = caller.db;
  await deleteStaleUploads(caller.db);
  const { id } = await prisma.upload.create({
    data: { name: cleanName(name, 'file name'), actorKey: caller.key },
  });
  try {
    const hash = createHash('sha256');
    let [size, index] = [0, 0];
    for await (const bytes of inChunks(content)) {
      size += bytes.length;
      if (size > LARGEST_UPLOAD_BYTES) throw new UploadTooLargeError();
      hash.update(bytes);
      await prisma.$executeRaw`INSERT INTO "UploadChunk" VALUES (${id}, ${index++}, ${bytes})`;
    }
    return await prisma.upload.update({
      where: { id },
      data: { size, sha256: hash.digest('hex') },
    });
  } catch (error) {
    const { count } = await prisma.upload.deleteMany({ where: { id } });
    // Erasing a student deletes every upload that may hold them, even one still arriving.
    throw count > 0
      ? error
      : new RequestError('CONFLICT', 'This upload was discarded. Upload the file again.');
  }
}

export async function readUpload(
  { prisma }: Database,
  { uploadId, name, size }: { uploadId: string; name: string; size: number },
): Promise<Uint8Array[]> {
  const chunks: Uint8Array[] = [];
  for (let length = 0; length < size;) {
    const chunk = await prisma.uploadChunk.findUnique({
      where: { uploadId_index: { uploadId, index: chunks.length } },
    });
    if (!chunk) throw new InputError(`${name}: this upload was discarded. Upload the file again.`);
    chunks.push(chunk.bytes);
    length += chunk.bytes.length;
  }
  return chunks;
}

/** Uploads and previews hold names, so those that no import is waiting on are not kept for long. */
export async function deleteStaleUploads({ prisma }: Database): Promise<void> {
  const cutoff = new Date(Date.now() - UPLOAD_LIFETIME_MS);
  await prisma.dataset.deleteMany({
    where: { confirmed: false, createdAt: { lt: cutoff }, runs: { none: {} } },
  });
  await prisma.$executeRaw`
    DELETE FROM "Upload" upload
    WHERE "createdAt" < ${cutoff} AND ${NOT_AWAITED}`;
}

async function* inChunks(
  content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Buffer> {
  let pieces: Uint8Array[] = [];
  let length = 0;
  for await (const piece of content) {
    pieces.push(piece);
    if ((length += piece.length) < CHUNK_BYTES) continue;
    yield Buffer.concat(pieces);
    [pieces, length] = [[], 0];
  }
  if (length > 0) yield Buffer.concat(pieces);
}
