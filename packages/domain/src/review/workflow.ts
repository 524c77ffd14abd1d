import type { Flag, FlagStatus } from '@earnest/db';
import { kindOf, type FlagKind } from '../flags';

/** No path leads to CONFIRMED without the student having been told. A step back to OPEN reopens. */
const PATHS: Record<FlagKind, Partial<Record<FlagStatus, readonly FlagStatus[]>>> = {
  SCORE_DIFFERENCE: {
    OPEN: ['IN_REVIEW', 'DISMISSED'],
    IN_REVIEW: ['STUDENT_NOTIFIED', 'DISMISSED'],
    STUDENT_NOTIFIED: ['RESPONSE_RECEIVED', 'CONFIRMED', 'DISMISSED'],
    RESPONSE_RECEIVED: ['CONFIRMED', 'DISMISSED'],
    CONFIRMED: ['APPEALED', 'OPEN'],
    APPEALED: ['CONFIRMED', 'DISMISSED'],
    DISMISSED: ['OPEN'],
  },
  GAMING: {
    OPEN: ['SUPPORT_GIVEN', 'DISMISSED'],
    SUPPORT_GIVEN: ['OPEN'],
    DISMISSED: ['OPEN'],
  },
};

export function nextStatuses({ use, status }: Pick<Flag, 'use' | 'status'>): readonly FlagStatus[] {
  return PATHS[kindOf(use)][status] ?? [];
}

/** Decisions, appeals and reopenings must be explained. Routine progress need not be. */
export function needsReason(status: FlagStatus): boolean {
  return !['IN_REVIEW', 'STUDENT_NOTIFIED', 'RESPONSE_RECEIVED'].includes(status);
}
