import type { Enrolment } from '@earnest/db';
import { enrolmentsOfStudents, workOfStudents, type StudentWork } from '@earnest/domain/students';
import { FlagUseEnum } from '../flags/flag-enums';
import { builder } from '../graphql/builder';
import { LessonType } from '../lessons/lesson';
import { resultId, ResultType } from '../results/result';
import { TestType } from '../tests/test';
import { ClassType, SchoolType } from './school';
import { StudentType } from './student';

const StudentWorkType = builder.objectRef<StudentWork>('StudentWork').implement({
  description: "A student's sitting of a test, or their work on a lesson, checked for one use.",
  fields: (t) => ({
    use: t.expose('use', { type: FlagUseEnum, description: 'What was looked for.' }),
    test: t.field({
      type: TestType,
      nullable: true,
      description: 'For a sitting, the test.',
      resolve: ({ testId }) => testId,
    }),
    lesson: t.field({
      type: LessonType,
      nullable: true,
      description: 'For work in a tutor, the lesson.',
      resolve: ({ lessonId }) => lessonId,
    }),
    occurredOn: t.expose('occurredOn', {
      type: 'Date',
      description: 'The day of the sitting, or of the log’s export.',
    }),
    result: t.field({
      type: ResultType,
      description: 'From the newest run that is not research.',
      resolve: (work) => resultId(work),
    }),
  }),
});

const EnrolmentType = builder.objectRef<Enrolment>('Enrolment').implement({
  description: 'A spell at a school or in a class, from a roster.',
  fields: (t) => ({
    school: t.field({
      type: SchoolType,
      nullable: true,
      description: 'The school.',
      resolve: ({ schoolId }) => schoolId,
    }),
    class: t.field({
      type: ClassType,
      nullable: true,
      description: 'The class.',
      resolve: ({ classId }) => classId,
    }),
    startsOn: t.expose('startsOn', { type: 'Date', description: 'When it began.' }),
    endsOn: t.expose('endsOn', { type: 'Date', nullable: true, description: 'When it ends.' }),
  }),
});

builder.objectFields(StudentType, (t) => ({
  work: t.loadableGroup({
    type: StudentWorkType,
    description: 'Their tests and lessons, flagged or not, the latest first.',
    resolve: ({ id }) => id,
    load: (ids: number[], { caller }) => workOfStudents(caller, ids),
    group: ({ studentId }) => studentId,
  }),
  enrolments: t.loadableGroup({
    type: EnrolmentType,
    description: 'Their schools and classes, the latest first.',
    resolve: ({ id }) => id,
    load: (ids: number[], { caller }) => enrolmentsOfStudents(caller, ids),
    group: ({ studentId }) => studentId,
  }),
}));
