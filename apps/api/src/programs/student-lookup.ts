import { listStudents } from '@earnest/domain/students';
import { builder } from '../graphql/builder';
import { StudentType } from '../students/student';

builder.queryField('studentByExternalId', (t) =>
  t.field({
    type: StudentType,
    nullable: true,
    description: 'One student by the id in your files, or null if there is none that you may see.',
    args: {
      externalId: t.arg.string({ required: true, description: 'Exactly: `007` is not `7`.' }),
      idSource: t.arg.string({
        required: true,
        defaultValue: 'default',
        description: 'Whose id it is, as given at import.',
      }),
    },
    resolve: async (_, filter, { caller }) =>
      (await listStudents(caller, filter, { first: 1 })).edges[0]?.node,
  }),
);
