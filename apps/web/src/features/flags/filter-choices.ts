import { humanise } from '@/kit/format';
import { DECIDED, UNDECIDED, UNDER_REVIEW, USE_LABELS } from './flag-labels';

/** Labels by the value in the URL. */
export type Choices = Record<string, string>;

export const KINDS: Choices = { '': 'All', SCORE_DIFFERENCE: 'Tests', GAMING: 'Tutor' };

export const STATUSES: Choices = {
  '': 'Any status',
  [UNDECIDED.join()]: 'Not yet decided',
  [UNDER_REVIEW.join()]: 'Under way',
  [DECIDED.join()]: 'Decided',
  ...Object.fromEntries([...UNDECIDED, ...DECIDED].map((status) => [status, humanise(status)])),
};

export const ORDERS: Choices = {
  '': 'Strongest first',
  LATEST_DAY: 'Latest date first',
  NEWEST: 'Last raised first',
  OLDEST: 'First raised first',
  LAST_CHANGED: 'Last changed first',
  STUDENT: 'By student ID',
};

/** The filters that are folded away, and shown as chips while in use. */
export const FURTHER_FILTERS = {
  use: { label: 'Reason', choices: USE_LABELS },
  strengths: {
    label: 'Evidence',
    choices: {
      VERY_STRONG: 'Very strong',
      'STRONG,VERY_STRONG': 'Strong or more',
      STRONG: 'Strong',
      MODERATE: 'Moderate',
      WEAK: 'Weak',
    },
  },
  assignedTo: { label: 'Assignee', choices: { ME: 'Me', NOBODY: 'Nobody' } },
  supported: {
    label: 'Newest run',
    choices: { true: 'Still flags it', false: 'No longer flags it' },
  },
} satisfies Record<string, { label: string; choices: Choices }>;

export const THING_FILTERS = {
  schoolId: 'School',
  classId: 'Class',
  cohortId: 'Cohort',
  testId: 'Test',
  lessonId: 'Lesson',
  studentId: 'Student',
  runId: 'Run',
};

export const DAY_FILTERS = { from: 'From', to: 'To' };
