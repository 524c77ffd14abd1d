import { Router } from 'express';
import { keepUploadOnce } from '@earnest/domain/programs';
import { LARGEST_UPLOAD_BYTES, stageUpload, UploadTooLargeError } from '@earnest/domain/uploads';
import { signedIn, type Identify } from './identify-request';

/** PUT, because a browser will not send one across sites unasked, and `curl -T` names the file by itself. */
export function uploadRoutes(identify: Identify): Router {
  return Router().put('/uploads/:name', async (request, response) => {
    const caller = signedIn(await identify(request));
    if (Number(request.get('Content-Length')) > LARGEST_UPLOAD_BYTES)
      throw new UploadTooLargeError();
    const staged = await stageUpload(caller, request.params.name, request);
    const { id, name, size, sha256 } = await keepUploadOnce(
      caller,
      staged,
      request.get('Idempotency-Key'),
    );
    response.status(201).json({ id, name, size, sha256 });
  });
}
