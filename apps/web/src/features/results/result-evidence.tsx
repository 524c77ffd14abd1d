import type { ReactNode } from 'react';
import type { AnalysisKind } from '@/generated/graphql';
import { ExamEvidence } from '../exam-evidence/exam-evidence';

/**
 * Why one result is what it is: first in plain words, then in charts, and last in technical
 * figures. It names no other student, since the case report prints it.
 */
export function ResultEvidence({
  resultId,
  kind,
}: {
  resultId: string;
  kind: AnalysisKind;
}): ReactNode {
  return kind === 'PREKNOWLEDGE' && <ExamEvidence resultId={resultId} />;
}
