import type { ReactNode } from 'react';
import type { AnalysisKind } from '@/generated/graphql';
import { ExamEvidence } from '../exam-evidence/exam-evidence';
import { GamingEvidence } from '../gaming/gaming-evidence';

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
  const Evidence = kind === 'GAMING' ? GamingEvidence : ExamEvidence;
  return <Evidence key={resultId} resultId={resultId} />;
}
