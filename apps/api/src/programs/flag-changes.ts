import { listFlagChanges } from '@earnest/domain/programs';
import { FlagConnection } from '../flags/flag-list';
import { builder } from '../graphql/builder';
import { pageArguments } from '../graphql/connections';

builder.queryField('flagChanges', (t) =>
  t.field({
    type: FlagConnection,
    description:
      'Flags as they are now, in the order of their last change. Keep `pageInfo.endCursor` and pass it as `after` to get every flag that was raised or changed since.',
    args: { first: pageArguments(t.arg).first, after: pageArguments(t.arg).after },
    resolve: (_, page, { caller }) => listFlagChanges(caller, page),
  }),
);
