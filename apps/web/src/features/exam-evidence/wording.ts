import type { AnalysisKind } from '@/generated/graphql';

/** What one use of score differencing calls things. */
export interface Wording {
  secure: string;
  suspect: string;
  /** Innocent causes of the same evidence. */
  caveat: string;
  withoutSuspect: string;
  prevalence: string;
}

const PREKNOWLEDGE: Wording = {
  secure: 'Secure items',
  suspect: 'Exposed items',
  caveat:
    'Recent study of those topics, a key with an error, illness or running out of time can also produce one.',
  withoutSuspect: 'Expected without the exposed items',
  prevalence: 'of students had an advantage',
};

const OTHERS: Partial<Record<AnalysisKind, Wording>> = {
  ERASURE: {
    secure: 'Kept answers',
    suspect: 'Changed answers',
    caveat:
      'Answers put on the wrong rows and then moved, crossing out options or careful checking can also produce one. It does not show who made the changes.',
    withoutSuspect: 'Before the changes',
    prevalence: 'of answer sheets were altered',
  },
  GAIN: {
    secure: 'Earlier sitting',
    suspect: 'Later sitting',
    caveat:
      'A bad day at the earlier sitting, tutoring, a new accommodation or learning the language of the test can also produce one.',
    withoutSuspect: 'Expected with ordinary growth',
    prevalence: 'of students gained beyond the ordinary',
  },
};

export function wordingFor(kind: AnalysisKind): Wording {
  return OTHERS[kind] ?? PREKNOWLEDGE;
}
