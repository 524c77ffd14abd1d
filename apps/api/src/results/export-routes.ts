import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import { required } from '@earnest/domain/access';
import { csvText, exportResults, jsonLinesText } from '@earnest/domain/results';
import type { RunRow } from '@earnest/domain/runs';
import { parseId } from '../graphql/nodes';
import { signedIn, type Identify } from '../http/identify-request';

const FORMATS = [
  { name: 'CSV', extension: 'csv', type: 'text/csv', write: csvText },
  { name: 'JSON_LINES', extension: 'jsonl', type: 'application/x-ndjson', write: jsonLinesText },
] as const;

export type ExportFormat = (typeof FORMATS)[number]['name'];

export function exportPath({ id, sample }: RunRow, format: ExportFormat): string {
  const extension = FORMATS.find(({ name }) => name === format)?.extension;
  return `/exports/runs/${id}/results.${extension}?records=${sample ? 'sample' : 'real'}`;
}

export function exportRoutes(identify: Identify): Router {
  return Router().get('/exports/runs/:id/results.:extension', async (request, response) => {
    const caller = signedIn(await identify(request));
    const { extension, type, write } = required(
      FORMATS.find((format) => format.extension === request.params.extension),
      'format. Ask for results.csv or results.jsonl',
    );
    const runId = parseId(request.params.id);
    const pieces = await exportResults(caller, runId);
    response.attachment(`run-${runId}-results.${extension}`).type(`${type}; charset=utf-8`);
    // On a fault this breaks the connection, so that part of a file cannot pass for the whole.
    await pipeline(write(pieces), response);
  });
}
