import type { AnalysisDefinition } from '../analysis';
import { calibrationAnalysis } from './calibration';
import { preknowledgeAnalysis } from './preknowledge';

export * from './calibration';
export * from './explain-sitting';
export * from './preknowledge';
export * from './settings';

export const examAnalyses: readonly AnalysisDefinition[] = [
  preknowledgeAnalysis,
  calibrationAnalysis,
];
