import { flagsById, kindOf } from '@earnest/domain/flags';
import { builder } from '../graphql/builder';
import { addLookup, nodeType } from '../graphql/nodes';
import { LessonType } from '../lessons/lesson';
import { resultId, ResultType } from '../results/result';
import { ClassType, SchoolType } from '../students/school';
import { StudentType } from '../students/student';
import { TestType } from '../tests/test';
import { FlagKindEnum, FlagStatusEnum, FlagStrengthEnum, FlagUseEnum } from './flag-enums';

export const FlagType = nodeType(
  'Flag',
  'Evidence for a person to review, never a verdict.',
  flagsById,
);

builder.objectFields(FlagType, (t) => ({
  kind: t.field({
    type: FlagKindEnum,
    description: 'The method behind it.',
    resolve: ({ use }) => kindOf(use),
  }),
  use: t.expose('use', { type: FlagUseEnum, description: 'What was seen.' }),
  status: t.expose('status', { type: FlagStatusEnum, description: 'Where it is in its review.' }),
  strength: t.expose('strength', {
    type: FlagStrengthEnum,
    description: 'How sure the latest run that raised it was.',
  }),
  posterior: t.exposeFloat('posterior', {
    nullable: true,
    description: 'The probability that this is more than chance and ordinary variation.',
  }),
  supported: t.exposeBoolean('supported', {
    description: 'False if the newest run no longer flags this student.',
  }),
  student: t.field({
    type: StudentType,
    description: 'The student.',
    resolve: ({ studentId }) => studentId,
  }),
  school: t.field({
    type: SchoolType,
    nullable: true,
    description: 'Their school at the time.',
    resolve: ({ schoolId }) => schoolId,
  }),
  class: t.field({
    type: ClassType,
    nullable: true,
    description: 'Their class at the time.',
    resolve: ({ classId }) => classId,
  }),
  test: t.field({
    type: TestType,
    nullable: true,
    description: 'For a score difference, the test.',
    resolve: ({ testId }) => testId,
  }),
  lesson: t.field({
    type: LessonType,
    nullable: true,
    description: 'For gaming, the lesson.',
    resolve: ({ lessonId }) => lessonId,
  }),
  occurredOn: t.expose('occurredOn', {
    type: 'Date',
    description: 'The day of the sitting, or of the log’s export.',
  }),
  result: t.field({
    type: ResultType,
    description: 'The newest evidence.',
    resolve: ({ runId, resultRank }) => resultId({ runId, rank: resultRank }),
  }),
  revision: t.exposeInt('revision', { description: 'Rises with every change.' }),
  sample: t.exposeBoolean('sample', { description: 'Whether it is simulated.' }),
  createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was raised.' }),
  updatedAt: t.expose('updatedAt', { type: 'DateTime', description: 'When it last changed.' }),
}));

addLookup('flag', FlagType);
