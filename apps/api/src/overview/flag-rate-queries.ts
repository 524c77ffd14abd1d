import type { ObjectRef } from '@pothos/core';
import { flagRates, type RateGrouping } from '@earnest/domain/overview';
import { FlagKindEnum, FlagUseEnum } from '../flags/flag-enums';
import { builder, type Types } from '../graphql/builder';
import { given } from '../graphql/inputs';
import { LessonType } from '../lessons/lesson';
import { CohortType } from '../research/cohort';
import { ClassType, SchoolType } from '../students/school';
import { TestType } from '../tests/test';
import { FlagRateType } from './flag-rate';

const RateGroupingEnum = builder.enumType('FlagRateGrouping', {
  description: 'How to divide results into groups.',
  values: {
    SCHOOL: { description: 'By the school at the time.' },
    CLASS: { description: 'By the class at the time.' },
    TEST: { description: 'By test, over all its sittings.' },
    LESSON: { description: 'By lesson.' },
    MONTH: { description: 'By the month of the sitting, or of the newest export of a log.' },
  },
});

const FlagRateFilter = builder.inputType('FlagRateFilter', {
  description: 'Results must meet every condition given.',
  fields: (t) => ({
    kind: t.field({ type: FlagKindEnum, description: 'Checked by this method.' }),
    use: t.field({ type: FlagUseEnum, description: 'Checked for this.' }),
    schoolId: t.globalID({ for: SchoolType, description: 'At this school.' }),
    classId: t.globalID({ for: ClassType, description: 'In this class.' }),
    cohortId: t.globalID({
      for: CohortType,
      description: 'Of students now in this cohort. Not for reviewers.',
    }),
    testId: t.globalID({ for: TestType, description: 'On this test.' }),
    lessonId: t.globalID({ for: LessonType, description: 'On this lesson.' }),
    from: t.field({ type: 'Date', description: 'From a sitting or export on or after this day.' }),
    to: t.field({ type: 'Date', description: 'From one on or before this day.' }),
  }),
});

builder.queryField('flagRates', (t) =>
  t.field({
    type: [FlagRateType],
    description:
      'One rate for each use in each group, over the schools that you may see. Months come in order; other groups by the lower end of their interval, highest first, and those with several flags before the rest.',
    args: {
      by: t.arg({ type: RateGroupingEnum, description: 'The groups. Leave out for the whole.' }),
      filter: t.arg({ type: FlagRateFilter, description: 'Which results.' }),
      top: t.arg.int({ description: 'Keep only this many groups for each use, from the start.' }),
    },
    resolve: (_, { by, filter, top }, { caller }) =>
      flagRates(caller, by ?? undefined, given(filter), top ?? undefined),
  }),
);

function addRates<Row extends { id: number }>(
  type: ObjectRef<Types, Row | number, Row>,
  by: RateGrouping,
): void {
  builder.objectField(type, 'flagRates', (t) =>
    t.loadableGroup({
      type: FlagRateType,
      description: 'Its rate for each use, over the schools that you may see.',
      resolve: ({ id }) => id,
      load: (keys: number[], { caller }) => flagRates(caller, by, { keys }),
      group: ({ key }) => key ?? 0,
    }),
  );
}

addRates(SchoolType, 'SCHOOL');
addRates(ClassType, 'CLASS');
addRates(TestType, 'TEST');
addRates(LessonType, 'LESSON');
