import type { FlagStatus } from '@/generated/graphql';

/** The button that leads to each status, and what to write beside it. */
export const STEPS: Record<FlagStatus, { action: string; prompt: string }> = {
  OPEN: { action: 'Reopen', prompt: 'Why is it being reopened?' },
  IN_REVIEW: { action: 'Start review', prompt: 'What will you check?' },
  STUDENT_NOTIFIED: {
    action: 'Record that the student was told',
    prompt: 'How and when were they told? Earnest sends nothing itself.',
  },
  RESPONSE_RECEIVED: { action: 'Record their response', prompt: 'What did they say?' },
  CONFIRMED: {
    action: 'Confirm',
    prompt: 'What, besides these figures, shows that the result cannot be relied on?',
  },
  APPEALED: { action: 'Record an appeal', prompt: 'On what grounds?' },
  SUPPORT_GIVEN: { action: 'Record support', prompt: 'What help was given?' },
  DISMISSED: { action: 'Dismiss', prompt: 'Why is no further action needed?' },
};

/** What to do now, for someone who has not reviewed a flag before. */
export const GUIDANCE: Record<FlagStatus, string> = {
  OPEN: 'Read the evidence, then take it up or dismiss it.',
  IN_REVIEW:
    'Look for an ordinary explanation first. The student must be told before it can be confirmed.',
  STUDENT_NOTIFIED: 'Give the student time to respond before you decide.',
  RESPONSE_RECEIVED: 'Weigh their response with the evidence, then decide.',
  CONFIRMED: 'The review found that this result cannot be relied on. The student may appeal.',
  APPEALED: 'Someone who did not make the first decision should hear the appeal.',
  SUPPORT_GIVEN: 'Their later lessons will show whether it helped.',
  DISMISSED: 'No further action. Reopen it if something new comes to light.',
};

export const OPEN_GAMING_GUIDANCE =
  'This often means that a student is stuck. A short talk is the best first step.';
