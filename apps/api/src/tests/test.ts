import { listTests, testsById } from '@earnest/domain/tests';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { addLookup, nodeType } from '../graphql/nodes';

export const TestType = nodeType('Test', 'A test, across all its sittings.', testsById);
const TestConnection = connectionOf(TestType);

builder.objectFields(TestType, (t) => ({
  name: t.exposeString('name', { description: 'Its name.' }),
}));

addLookup('test', TestType);

builder.queryField('tests', (t) =>
  t.field({
    type: TestConnection,
    description: 'Tests by name.',
    args: {
      ...pageArguments(t.arg),
      search: t.arg.string({ description: 'Part of its name, in any letter case.' }),
    },
    resolve: (_, { search, ...page }, { caller }) => listTests(caller, search ?? undefined, page),
  }),
);
