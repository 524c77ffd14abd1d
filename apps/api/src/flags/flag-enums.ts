import { builder } from '../graphql/builder';

export const FlagKindEnum = builder.enumType('FlagKind', {
  description: 'The method behind a flag. The two are never merged into one score.',
  values: {
    SCORE_DIFFERENCE: { description: 'A test result that opens a review.' },
    GAMING: { description: 'Behaviour in a tutor that calls for support.' },
  },
});

export const FlagUseEnum = builder.enumType('FlagUse', {
  description: 'What was seen.',
  values: {
    PREKNOWLEDGE: { description: 'Much better work on compromised items than on the rest.' },
    ERASURE: { description: 'Unusually many answers changed from wrong to right.' },
    GAIN: { description: 'A gain between sittings far beyond ordinary growth.' },
    GAMING: { description: 'Getting through a lesson by guessing or by hints.' },
  },
});

export const FlagStrengthEnum = builder.enumType('FlagStrength', {
  description: 'How sure the evidence is. For tests it follows the posterior probability.',
  values: {
    WEAK: { description: 'Under 50%. Only a fixed cut-off raises such a flag.' },
    MODERATE: { description: 'From 50%.' },
    STRONG: { description: 'From 90%.' },
    VERY_STRONG: { description: 'From 99%.' },
  },
});

export const FlagStatusEnum = builder.enumType('FlagStatus', {
  description: 'Where a flag is in its review.',
  values: {
    OPEN: { description: 'Nobody has taken it up yet.' },
    IN_REVIEW: { description: 'Someone is looking into it.' },
    STUDENT_NOTIFIED: { description: 'The student has been told, and may respond.' },
    RESPONSE_RECEIVED: { description: 'The student has responded.' },
    CONFIRMED: { description: 'The review found that the result cannot be relied on.' },
    APPEALED: { description: 'That decision is under appeal.' },
    SUPPORT_GIVEN: { description: 'For gaming: the student has been helped.' },
    DISMISSED: { description: 'No further action.' },
  },
});
