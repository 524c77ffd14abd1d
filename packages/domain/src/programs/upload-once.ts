import type { Upload } from '@earnest/db';
import { once, type Caller } from '../access';

/** The upload that first came with this key. If that is an earlier one, the new copy is dropped. */
export async function keepUploadOnce(
  caller: Caller,
  upload: Upload,
  idempotencyKey: string | undefined,
): Promise<Upload> {
  if (idempotencyKey === undefined) return upload;
  const { prisma } = caller.db;
  const request = { idempotencyKey, name: upload.name, sha256: upload.sha256 };
  let kept: { id: string } | undefined;
  try {
    kept = await prisma.$transaction((transaction) =>
      once(caller, transaction, request, async () => ({ id: upload.id })),
    );
    return { ...upload, ...kept };
  } finally {
    if (kept?.id !== upload.id) await prisma.upload.deleteMany({ where: { id: upload.id } });
  }
}
