import { builder } from '../graphql/builder';

export const RoleEnum = builder.enumType('Role', {
  description: 'What a person or token may do.',
  values: {
    ADMIN: { description: 'Everything, including people and tokens.' },
    REVIEWER: { description: 'Read and review the students and flags of assigned schools.' },
    PROGRAM: { description: 'Upload data, start runs, and read results and flags.' },
    RESEARCHER: { description: 'Define cohorts and analyses, and read results under pseudonyms.' },
  },
});
