import { prettifyError, type output, type ZodObject } from 'zod';
import {
  ignoreProgress,
  InputError,
  progressBetween,
  type Json,
  type Notice,
  type Progress,
  type Table,
} from '../common';

export type FlagUse = 'PREKNOWLEDGE' | 'ERASURE' | 'GAIN' | 'GAMING';

/**
 * One row for each row of the input: a student's sitting, or a student's work on a lesson.
 * The table has a text column `status` (`ok`, or why there is no result), a boolean `flagged`, a
 * text `strength` for flagged rows, and may have a number `posterior`. It holds no ids.
 */
export interface StudentResults {
  table: Table;
  /** Orders the rows, highest first. NaN comes last. */
  ranking: Float64Array;
}

export interface AnalysisOutput {
  results?: StudentResults;
  /** Further tables by name, such as `items`. They name no student. */
  tables: Record<string, Table>;
  /** Headline figures. They name no student. */
  summary: Record<string, Json>;
  /** What was fitted: enough to explain a result, or to score a new student, later on. */
  model?: object;
  notices: Notice[];
}

/** Independent pieces of an analysis, such as replications, that workers can share. */
export interface AnalysisParts<Input, Settings, Part> {
  count(input: Input, settings: Settings): number;
  /** The result must survive a structured clone, and must not depend on who computes it. */
  run(input: Input, settings: Settings, part: number, progress: Progress): Part;
}

/** A kind of analysis. The command line, the worker, the API and the dashboard all work from this. */
export interface AnalysisDefinition<
  Input = unknown,
  Schema extends ZodObject = ZodObject,
  Part = unknown,
> {
  /** As in the GraphQL enum: `PREKNOWLEDGE`. */
  kind: string;
  title: string;
  description: string;
  /** The kind of dataset that it reads, if any. */
  reads: 'EXAM' | 'TUTOR_LOG' | 'FEATURE_TABLE' | null;
  /** Whether it also runs with no dataset, and then gets `null` as its input. */
  datasetOptional?: boolean;
  /** The flags that its flagged rows raise, if any. */
  raises: FlagUse | null;
  /** Each setting has a description and a default or is optional: options and forms are made from them. */
  settings: Schema;
  parts?: AnalysisParts<Input, output<Schema>, Part>;
  run(
    input: Input,
    settings: output<Schema>,
    progress: Progress,
    parts: readonly Part[],
  ): AnalysisOutput;
}

export function parseSettings<Schema extends ZodObject>(
  schema: Schema,
  given: unknown,
): output<Schema> {
  const parsed = schema.strict().safeParse(given ?? {});
  if (parsed.success) return parsed.data as output<Schema>;
  const problems = prettifyError(parsed.error)
    .replaceAll('✖ ', '')
    .replace(/\s*→ at /g, ' for ');
  throw new InputError(`The settings are not valid: ${problems.replaceAll('\n', '; ')}.`);
}

/** Runs a whole analysis on the calling thread. */
export function runAnalysis<Input, Schema extends ZodObject, Part>(
  definition: AnalysisDefinition<Input, Schema, Part>,
  input: Input,
  givenSettings: unknown = {},
  progress: Progress = ignoreProgress,
): AnalysisOutput {
  const settings = parseSettings(definition.settings, givenSettings);
  const { parts } = definition;
  if (!parts) return definition.run(input, settings, progress, []);
  const count = parts.count(input, settings);
  const done = Array.from({ length: count }, (_, part) =>
    parts.run(input, settings, part, progressBetween(progress, part / count, (part + 1) / count)),
  );
  return definition.run(input, settings, ignoreProgress, done);
}
