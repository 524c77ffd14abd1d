import { classesById, listClasses, listSchools, schoolsById } from '@earnest/domain/students';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { given } from '../graphql/inputs';
import { addLookup, nodeType } from '../graphql/nodes';

export const SchoolType = nodeType('School', 'A school or testing centre.', schoolsById);
export const ClassType = nodeType('Class', 'A class within a school.', classesById);
const SchoolConnection = connectionOf(SchoolType);
const ClassConnection = connectionOf(ClassType);

builder.objectFields(SchoolType, (t) => ({
  name: t.exposeString('name', { description: 'Its name.' }),
  externalId: t.exposeString('externalId', {
    description: 'Its id in the files that were imported.',
  }),
}));

builder.objectFields(ClassType, (t) => ({
  name: t.exposeString('name', { description: 'Its name.' }),
  school: t.field({
    type: SchoolType,
    nullable: true,
    description: 'Its school, if known.',
    resolve: ({ schoolId }) => schoolId,
  }),
}));

addLookup('school', SchoolType);
addLookup('class', ClassType);

builder.queryFields((t) => ({
  schools: t.field({
    type: SchoolConnection,
    description: 'Schools by name.',
    args: {
      ...pageArguments(t.arg),
      search: t.arg.string({ description: 'Part of its name, in any letter case.' }),
    },
    resolve: (_, { search, ...page }, { caller }) => listSchools(caller, search ?? undefined, page),
  }),
  classes: t.field({
    type: ClassConnection,
    description: 'Classes by name.',
    args: {
      ...pageArguments(t.arg),
      schoolId: t.arg.globalID({ for: SchoolType, description: 'Only this school’s.' }),
      search: t.arg.string({ description: 'Part of its name, in any letter case.' }),
    },
    resolve: (_, { schoolId, search, ...page }, { caller }) =>
      listClasses(caller, given({ schoolId, search }), page),
  }),
}));
