import type { AnalysisDefinition } from '../analysis';
import { examAnalyses } from '../exam-analyses';
import { gamingAnalyses } from '../gaming';

/** Every kind of analysis that Earnest can run. */
export const ANALYSES: readonly AnalysisDefinition[] = [...examAnalyses, ...gamingAnalyses];

export function analysisOf(kind: string): AnalysisDefinition {
  const definition = ANALYSES.find((candidate) => candidate.kind === kind);
  if (!definition) throw new Error(`There is no analysis of kind ${kind}.`);
  return definition;
}
