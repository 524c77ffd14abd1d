import type { Student } from '@earnest/db';
import { listStudents, studentsById } from '@earnest/domain/students';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import type { Context } from '../graphql/context';
import { given } from '../graphql/inputs';
import { addLookup, nodeType } from '../graphql/nodes';
import { ClassType, SchoolType } from './school';

export const StudentType = nodeType(
  'Student',
  'A student or examinee. Researchers never see this type.',
  studentsById,
);
const StudentConnection = connectionOf(StudentType);

function identified(student: Student, context: Context): Student {
  context.studentsIdentified.add(student.id);
  return student;
}

builder.objectFields(StudentType, (t) => ({
  externalId: t.string({
    description: 'Their id in the files that were imported.',
    resolve: (student, _, context) => identified(student, context).externalId,
  }),
  idSource: t.exposeString('idSource', {
    description: 'Whose id that is. The same id from two sources is two students.',
  }),
  name: t.string({
    nullable: true,
    description: 'Their name, if a file gave it.',
    resolve: (student, _, context) => identified(student, context).name,
  }),
  school: t.field({
    type: SchoolType,
    nullable: true,
    description: 'Their latest school.',
    resolve: ({ schoolId }) => schoolId,
  }),
  active: t.exposeBoolean('active', { description: 'False once a roster no longer lists them.' }),
  attributes: t.field({
    type: 'JSON',
    nullable: true,
    description: 'What the roster says of them, such as their grade.',
    resolve: (student, _, context) => identified(student, context).attributes,
  }),
  sample: t.exposeBoolean('sample', { description: 'Whether they are simulated.' }),
}));

const StudentFilter = builder.inputType('StudentFilter', {
  description: 'Students must meet every condition given.',
  fields: (t) => ({
    search: t.string({ description: 'Part of a name or outside id, in any letter case.' }),
    externalId: t.string({ description: 'Exactly this outside id.' }),
    idSource: t.string({ description: 'With ids from this source.' }),
    schoolId: t.globalID({ for: SchoolType, description: 'At this school.' }),
    classId: t.globalID({
      for: ClassType,
      description: 'Enrolled in this class, or with work imported under it.',
    }),
  }),
});

addLookup('student', StudentType);

builder.queryField('students', (t) =>
  t.field({
    type: StudentConnection,
    description: 'Students by outside id.',
    args: {
      ...pageArguments(t.arg),
      filter: t.arg({ type: StudentFilter, description: 'Which students.' }),
    },
    resolve: (_, { filter, ...page }, { caller }) => listStudents(caller, given(filter), page),
  }),
);
