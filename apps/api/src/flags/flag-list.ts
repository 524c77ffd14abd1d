import { listFlags } from '@earnest/domain/flags';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { given } from '../graphql/inputs';
import { LessonType } from '../lessons/lesson';
import { RunType } from '../runs/run';
import { CohortType } from '../research/cohort';
import { ClassType, SchoolType } from '../students/school';
import { StudentType } from '../students/student';
import { TestType } from '../tests/test';
import { FlagType } from './flag';
import { FlagKindEnum, FlagStatusEnum, FlagStrengthEnum, FlagUseEnum } from './flag-enums';

export const FlagConnection = connectionOf(FlagType);

const AssignedTo = builder.enumType('AssignedTo', {
  description: 'Whose flags.',
  values: {
    ME: { description: 'Your own.' },
    NOBODY: { description: 'Those without an assignee.' },
  },
});

export const FlagFilter = builder.inputType('FlagFilter', {
  description: 'Flags must meet every condition given.',
  fields: (t) => ({
    kind: t.field({ type: FlagKindEnum, description: 'From this method.' }),
    use: t.field({ type: FlagUseEnum, description: 'For this reason.' }),
    statuses: t.field({ type: [FlagStatusEnum], description: 'With any of these statuses.' }),
    strengths: t.field({ type: [FlagStrengthEnum], description: 'With any of these strengths.' }),
    supported: t.boolean({ description: 'Still supported by the newest run, or no longer.' }),
    search: t.string({ description: "Part of the student's name or outside id." }),
    studentId: t.globalID({ for: StudentType, description: 'About this student.' }),
    schoolId: t.globalID({ for: SchoolType, description: 'At this school.' }),
    classId: t.globalID({ for: ClassType, description: 'In this class.' }),
    cohortId: t.globalID({
      for: CohortType,
      description: 'Of students now in this cohort. Not for reviewers.',
    }),
    testId: t.globalID({ for: TestType, description: 'On this test.' }),
    lessonId: t.globalID({ for: LessonType, description: 'On this lesson.' }),
    runId: t.globalID({ for: RunType, description: 'Whose newest evidence is from this run.' }),
    assignedTo: t.field({ type: AssignedTo, description: 'Assigned to you, or to nobody.' }),
    from: t.field({ type: 'Date', description: 'With `occurredOn` on or after this day.' }),
    to: t.field({ type: 'Date', description: 'With `occurredOn` on or before this day.' }),
  }),
});

const FlagOrder = builder.enumType('FlagOrder', {
  description: 'How to order flags.',
  values: {
    STRONGEST: { description: 'The surest first.' },
    NEWEST: { description: 'The last raised first.' },
    OLDEST: { description: 'The first raised first.' },
    LATEST_DAY: { description: 'The latest `occurredOn` first.' },
    LAST_CHANGED: { description: 'The last changed first.' },
    STUDENT: { description: "By the student's outside id." },
  },
});

builder.queryField('flags', (t) =>
  t.field({
    type: FlagConnection,
    description: 'The flags that you may see.',
    args: {
      ...pageArguments(t.arg),
      filter: t.arg({ type: FlagFilter, description: 'Which flags.' }),
      orderBy: t.arg({
        type: FlagOrder,
        required: true,
        defaultValue: 'STRONGEST',
        description: 'In what order.',
      }),
    },
    resolve: (_, { filter, orderBy, ...page }, { caller }) =>
      listFlags(caller, given(filter), orderBy, page),
  }),
);
