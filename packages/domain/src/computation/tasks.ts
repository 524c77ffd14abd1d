// The work that is done on worker threads. Nothing here touches the database.
import { deserialize, serialize } from 'node:v8';
import { parseSettings, type AnalysisOutput } from '@earnest/core/analysis';
import { analysisOf } from '@earnest/core/catalogue';
import type { Progress } from '@earnest/core/common';
import type { DatasetKind } from '@earnest/db';
import { readRoster, type ReadRoster } from '@earnest/formats/roster';
import type { InputFile } from '@earnest/formats/sheet';
import { codecOf, type ReadDataset, type StoredDataset, type Subjects } from '../dataset-kinds';
import { packResults, type PackedResults } from './packed-results';
import { toStoredTable, type StoredTable } from './stored-table';

export interface ReadRequest {
  kind: DatasetKind;
  files: { role: string; name: string; chunks: Uint8Array[] }[];
  settings: unknown;
}

export interface AnalysisRequest {
  kind: string;
  settings: unknown;
  source: { kind: DatasetKind; datasets: StoredDataset[] } | null;
}

export interface ComputedRun extends Pick<AnalysisOutput, 'summary' | 'model' | 'notices'> {
  tables: StoredTable[];
  results?: PackedResults;
}

export const TASKS = {
  readDataset({ kind, files, settings }: ReadRequest, progress: Progress): Promise<ReadDataset> {
    return codecOf(kind).read(byRole(files), settings, progress);
  },

  readRoster({ files, settings }: ReadRequest): Promise<ReadRoster> {
    return readRoster(byRole(files).roster, settings);
  },

  countParts(request: AnalysisRequest): number {
    const { parts, settings } = analysisOf(request.kind);
    return parts?.count(unpack(request).input, parseSettings(settings, request.settings)) ?? 0;
  },

  runPart(request: AnalysisRequest & { part: number }, progress: Progress): Uint8Array {
    const { parts, settings } = analysisOf(request.kind);
    return serialize(
      parts?.run(
        unpack(request).input,
        parseSettings(settings, request.settings),
        request.part,
        progress,
      ),
    );
  },

  finishRun(request: AnalysisRequest & { parts: Uint8Array[] }, progress: Progress): ComputedRun {
    const definition = analysisOf(request.kind);
    const { input, subjects } = unpack(request);
    const settings = parseSettings(definition.settings, request.settings);
    const { results, tables, ...rest } = definition.run(
      input,
      settings,
      progress,
      request.parts.map((part): unknown => deserialize(part)),
    );
    return {
      ...rest,
      tables: Object.entries(tables).map(([name, table]) => toStoredTable(name, table)),
      results: results && subjects && packResults(results, subjects),
    };
  },
};

export type TaskName = keyof typeof TASKS;

/** Runs a task on a thread. It rejects with an InputError if the task refused its input. */
export type Compute = <Name extends TaskName>(
  name: Name,
  request: Parameters<(typeof TASKS)[Name]>[0],
  watch: { signal: AbortSignal; progress: Progress },
) => Promise<Awaited<ReturnType<(typeof TASKS)[Name]>>>;

function unpack({ source }: AnalysisRequest): { input: unknown; subjects?: Subjects } {
  return source ? codecOf(source.kind).unpack(source.datasets) : { input: undefined };
}

function byRole(files: ReadRequest['files']): Record<string, InputFile> {
  return Object.fromEntries(
    files.map(({ role, name, chunks }) => [
      role,
      {
        name,
        async *open() {
          yield* chunks;
        },
      },
    ]),
  );
}
