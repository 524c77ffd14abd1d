import type { AnalysisDefinition } from '../analysis';
import { calibrationAnalysis } from './calibration';
import { erasureAnalysis } from './erasure';
import { gainAnalysis } from './gain';
import { preknowledgeAnalysis } from './preknowledge';
import { studyAnalysis } from './study/study';

export type { DifferencingModel } from './exam-use';
export * from './evidence-tables';
export * from './explain-results';
export * from './settings';
export type * from './sitting-evidence';
export { scoreAgainstModel } from './stored-model';
export { calibrationAnalysis, erasureAnalysis, gainAnalysis, preknowledgeAnalysis, studyAnalysis };

export const examAnalyses: readonly AnalysisDefinition[] = [
  preknowledgeAnalysis,
  erasureAnalysis,
  gainAnalysis,
  calibrationAnalysis,
  studyAnalysis,
];
