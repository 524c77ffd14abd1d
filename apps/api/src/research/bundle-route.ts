import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import { may } from '@earnest/domain/access';
import { runBundle } from '@earnest/domain/research-bundle';
import { builder } from '../graphql/builder';
import { parseId } from '../graphql/nodes';
import { signedIn, type Identify } from '../http/identify-request';
import { RunType } from '../runs/run';

export function bundleRoutes(identify: Identify): Router {
  return Router().get('/exports/runs/:id/bundle.zip', async (request, response) => {
    const runId = parseId(request.params.id);
    const bundle = await runBundle(signedIn(await identify(request)), runId);
    await pipeline(bundle, response.attachment(`run-${runId}-bundle.zip`));
  });
}

builder.objectField(RunType, 'bundlePath', (t) =>
  t.string({
    nullable: true,
    description:
      'Where to GET a zip of its pseudonymous results, settings, parameters, data hashes and methods. Null until it has succeeded, and for roles other than researcher and admin.',
    resolve: ({ id, sample, status }, _, { caller }) =>
      status === 'SUCCEEDED' && may(caller, 'research:define')
        ? `/exports/runs/${id}/bundle.zip?records=${sample ? 'sample' : 'real'}`
        : null,
  }),
);
