import { createHash } from 'node:crypto';
import { Zip, ZipDeflate } from 'fflate';
import { tableOfRows } from '@earnest/core/common';
import type { Run } from '@earnest/db';
import { toCsv } from '@earnest/formats/output';
import { authorize, RequestError, required, visibleRuns, type Caller } from '../access';
import { recordAudit } from '../audit';
import type { StoredTable } from '../computation';
import { datasetsById, filesOf } from '../datasets';
import {
  disclosedModel,
  disclosedNotices,
  disclosedSummary,
  disclosedTables,
  researchPolicy,
} from '../research';
import { csvText, exportResults } from '../results';
import { methodsText } from './methods';

type Content = Iterable<string> | AsyncIterable<string>;

/** A zip records a time for each file. A fixed one makes the same run give the same bytes. */
const FILE_TIME = new Date(2000, 0, 1);

/**
 * A run as a zip for sharing. Whoever asks, it holds only what a researcher may see. Access is
 * decided before this returns.
 */
export async function runBundle(caller: Caller, id: number): Promise<AsyncIterable<Uint8Array>> {
  authorize(caller, 'research:define');
  const researcher: Caller = { ...caller, role: 'RESEARCHER' };
  const run = required(
    await caller.db.prisma.run.findFirst({ where: { AND: [visibleRuns(researcher), { id }] } }),
    'run that researchers may see',
  );
  if (run.status !== 'SUCCEEDED')
    throw new RequestError('CONFLICT', 'Only a run that has succeeded has a bundle.');
  const summary = disclosedSummary(researcher, run);
  if (!summary) throw new RequestError('INVALID', 'This run has too few students to be shared.');
  const tables = disclosedTables(researcher, await researchPolicy(caller), run);
  const files: Record<string, Content> = {
    ...(run.columns && { 'results.csv': csvText(await exportResults(researcher, id)) }),
    ...Object.fromEntries(tables.map((table) => [`tables/${table.name}.csv`, [tableCsv(table)]])),
    'settings.json': [json(run.settings)],
    ...(run.model && { 'parameters.json': [json(disclosedModel(run, tables))] }),
    'summary.json': [json({ ...summary, notices: disclosedNotices(researcher, run) })],
    'methods.md': [methodsText(run, summary as Record<string, number>)],
  };
  const provenance = await provenanceOf(researcher, run);
  await recordAudit(caller, { action: 'run.bundled', detail: { runId: id } });
  return zipped(files, provenance);
}

/** What the run read. File names are left out, since they can name a person. */
async function provenanceOf(caller: Caller, run: Run): Promise<object> {
  const { cohort, analysis } = await caller.db.prisma.run.findUniqueOrThrow({
    where: { id: run.id },
    select: { cohort: { select: { name: true } }, analysis: { select: { name: true } } },
  });
  const datasets = await datasetsById(caller, [...run.earlierDatasetIds, run.datasetId ?? 0]);
  datasets.sort((left, right) => left.id - right.id);
  return {
    run: run.id,
    kind: run.kind,
    engineVersion: run.engineVersion,
    finishedAt: run.finishedAt,
    simulated: run.sample || run.datasetId === null,
    analysis: analysis && { name: analysis.name, version: run.analysisVersion },
    cohort: cohort && { name: cohort.name, students: run.memberIds.length },
    parametersFromRun: run.parametersRunId,
    datasets: datasets.map((dataset) => ({
      name: dataset.name,
      takenOn: dataset.takenOn.toISOString().slice(0, 10),
      fingerprint: dataset.hash,
      files: filesOf(dataset).map(({ role, size, sha256 }) => ({ role, size, sha256 })),
    })),
  };
}

/** Streams the files, and last a manifest with the hash of each. */
async function* zipped(
  files: Record<string, Content>,
  provenance: object,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  const sha256: Record<string, string> = {};
  async function* add(name: string, content: Content): AsyncGenerator<Uint8Array> {
    const file = Object.assign(new ZipDeflate(name, { level: 1 }), { mtime: FILE_TIME });
    const hash = createHash('sha256');
    zip.add(file);
    for await (const text of content) {
      hash.update(text);
      file.push(Buffer.from(text));
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
    sha256[name] = hash.digest('hex');
  }
  for (const [name, content] of Object.entries(files)) yield* add(name, content);
  yield* add('manifest.json', [json({ ...provenance, sha256 })]);
  zip.end();
  yield* ready;
}

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function tableCsv({ columns, rows }: StoredTable): string {
  const blank = { number: NaN, boolean: false, text: '' };
  const named = rows.map((row) =>
    Object.fromEntries(columns.map(({ name, type }, at) => [name, row[at] ?? blank[type]])),
  );
  return toCsv(tableOfRows(named));
}
