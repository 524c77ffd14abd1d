import type { ReactNode } from 'react';
import type { AnalysisKind } from '@/generated/graphql';
import { TransferFindings } from '../detectors/transfer-findings';
import { TrainingFindings } from '../detectors/training-findings';
import { ExamRunFindings } from '../exam-evidence/exam-run-findings';
import { GamingFindings } from '../gaming/gaming-findings';

export interface FindingsProps {
  runId: string;
  kind: AnalysisKind;
  summary: unknown;
  research: boolean;
}

const FINDINGS: Partial<Record<AnalysisKind, (props: FindingsProps) => ReactNode>> = {
  GAMING: GamingFindings,
  GAMING_TRAINING: TrainingFindings,
  FEATURE_TRAINING: TrainingFindings,
  GAMING_TRANSFER: TransferFindings,
};

/** What a finished run found, in the way that suits its kind. */
export function RunFindings(props: FindingsProps): ReactNode {
  const Findings = FINDINGS[props.kind] ?? ExamRunFindings;
  return <Findings {...props} />;
}
