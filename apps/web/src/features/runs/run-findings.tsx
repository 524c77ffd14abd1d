import type { ReactNode } from 'react';
import type { AnalysisKind } from '@/generated/graphql';
import { ExamRunFindings } from '../exam-evidence/exam-run-findings';

export interface FindingsProps {
  runId: string;
  kind: AnalysisKind;
  summary: unknown;
}

/** What a finished run found, in the way that suits its kind. */
export function RunFindings(props: FindingsProps): ReactNode {
  return props.kind === 'PREKNOWLEDGE' && <ExamRunFindings {...props} />;
}
