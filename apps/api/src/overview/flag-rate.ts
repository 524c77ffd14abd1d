import type { FlagRate, RateGrouping } from '@earnest/domain/overview';
import { FlagUseEnum } from '../flags/flag-enums';
import { builder } from '../graphql/builder';
import { LessonType } from '../lessons/lesson';
import { ClassType, SchoolType } from '../students/school';
import { TestType } from '../tests/test';

const keyIf =
  (grouping: RateGrouping) =>
  ({ by, key }: FlagRate): number | null =>
    by === grouping ? key : null;

export const FlagRateType = builder.objectRef<FlagRate>('FlagRate').implement({
  description:
    "The share of a group's results that are flagged for one use, whatever their review found. Each sitting, or student's work on a lesson, counts once, by the newest run that is not research.",
  fields: (t) => ({
    use: t.expose('use', { type: FlagUseEnum, description: 'What was looked for.' }),
    school: t.field({
      type: SchoolType,
      nullable: true,
      description: 'When grouped by school: the school, or null for results without one.',
      resolve: keyIf('SCHOOL'),
    }),
    class: t.field({
      type: ClassType,
      nullable: true,
      description: 'When grouped by class: the class, or null for results without one.',
      resolve: keyIf('CLASS'),
    }),
    test: t.field({
      type: TestType,
      nullable: true,
      description: 'When grouped by test: the test.',
      resolve: keyIf('TEST'),
    }),
    lesson: t.field({
      type: LessonType,
      nullable: true,
      description: 'When grouped by lesson: the lesson.',
      resolve: keyIf('LESSON'),
    }),
    month: t.field({
      type: 'Date',
      nullable: true,
      description: 'When grouped by month: its first day.',
      resolve: ({ by, key }) =>
        by === 'MONTH' && key ? new Date(Date.UTC(Math.floor(key / 100), (key % 100) - 1)) : null,
    }),
    results: t.exposeInt('results', { description: 'All results, with enough data or not.' }),
    assessed: t.exposeInt('assessed', { description: 'Those with enough data: the denominator.' }),
    flagged: t.exposeInt('flagged', { description: 'Those flagged.' }),
    rate: t.float({
      nullable: true,
      description: '`flagged` over `assessed`. Null if none was assessed.',
      resolve: ({ share }) => share?.rate,
    }),
    low: t.float({
      nullable: true,
      description:
        'The lower end of its 95% Wilson interval. That treats results as independent, so it is somewhat narrow where one student has several.',
      resolve: ({ share }) => share?.low,
    }),
    high: t.float({
      nullable: true,
      description: 'The upper end of that interval.',
      resolve: ({ share }) => share?.high,
    }),
  }),
});
