import type { FlagKind, FlagUse } from '@/generated/graphql';

export const PURPOSE: Record<FlagKind, string> = {
  SCORE_DIFFERENCE:
    'A statistical check found an unusual pattern in this student’s answers. That is a reason to ask questions, and not a finding that anyone did wrong. People decide what it means, and the student has the chance to respond.',
  GAMING:
    'The tutor’s record suggests that this student often got through steps by guessing or by asking for hints. That is commonly a sign of being stuck. This report is meant to help find the right support, and is not a disciplinary record.',
};

export const LIMITS: Record<FlagKind, readonly string[]> = {
  SCORE_DIFFERENCE: [
    'It shows that a pattern is unusual. It cannot show why it arose, what the student meant to do, or who else had a part in it.',
    'When many students are checked, a few will be flagged by chance alone.',
    'The probabilities rest on a model of how students answer, and on the files being right. A wrong answer key or a mixed-up record would make them wrong.',
    'No score should be cancelled, and no penalty given, on this evidence alone.',
  ],
  GAMING: [
    'It is an estimate from the timing and pattern of actions. Nobody watched the student, and it cannot show what they meant to do.',
    'A confusing lesson, a shared account or a poor connection can leave the same pattern.',
    'It says nothing about the student’s honesty, and should not affect a grade.',
  ],
};

const WEIGHING =
  'A Bayes factor weighs the two accounts: one ability throughout, or a higher one on the second set. How often such differences appear among everyone who took the test turns that into a probability.';

export const METHODS: Record<FlagUse, string> = {
  PREKNOWLEDGE: `The student’s ability is estimated twice, allowing for how hard each question is: on the secure questions, and on those that may have been exposed. ${WEIGHING}`,
  ERASURE:
    'The answers that went from wrong to right are counted, and compared with what is ordinary on this test for a student with as many wrong at first. A Bayes factor weighs ordinary changes against tampering. How often such counts appear among everyone who took the test turns that into a probability.',
  GAIN: `The student’s ability is estimated twice, allowing for how hard each question is and for ordinary growth: at the earlier sitting, and at this one. ${WEIGHING}`,
  GAMING:
    'Each action in the lesson is checked for patterns such as quick repeated errors or rushing through hints, and its speed is compared with what is usual for that step. A trained detector is listed below if one was used; otherwise Earnest’s built-in rules were.',
};
