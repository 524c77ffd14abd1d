import type { AnalysisDefinition } from '../analysis';
import { detectionAnalysis } from './analyses/detection';
import { tableTrainingAnalysis, trainingAnalysis } from './analyses/training';
import { transferAnalysis } from './analyses/transfer';

export * from './analyses/detection';
export * from './analyses/explain-work';
export * from './analyses/training';
export * from './analyses/transfer';
export { termMeaning } from './evidence/features';
export * from './evidence/knowledge-tracing';
export * from './log/log-builder';
export * from './log/match-observations';
export * from './log/observation';
export * from './log/packed-work';
export * from './log/tutor-log';
export * from './simulation/simulate-tutor';
export * from './training/detector';
export { startsOf } from './training/training-set';

export const gamingAnalyses: readonly AnalysisDefinition[] = [
  detectionAnalysis,
  trainingAnalysis,
  transferAnalysis,
  tableTrainingAnalysis,
];
