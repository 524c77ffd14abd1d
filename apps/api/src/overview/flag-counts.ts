import { countFlags, kindOf, type FlagCount } from '@earnest/domain/flags';
import { FlagKindEnum, FlagStatusEnum, FlagUseEnum } from '../flags/flag-enums';
import { FlagFilter } from '../flags/flag-list';
import { builder } from '../graphql/builder';
import { given } from '../graphql/inputs';

const FlagCountType = builder.objectRef<FlagCount>('FlagCount').implement({
  description: 'How many flags of one use have one status.',
  fields: (t) => ({
    kind: t.field({
      type: FlagKindEnum,
      description: 'The method behind them.',
      resolve: ({ use }) => kindOf(use),
    }),
    use: t.expose('use', { type: FlagUseEnum, description: 'What was seen.' }),
    status: t.expose('status', { type: FlagStatusEnum, description: 'Their status.' }),
    count: t.exposeInt('count', { description: 'Their number.' }),
  }),
});

builder.queryField('flagCounts', (t) =>
  t.field({
    type: [FlagCountType],
    description: 'The flags that you may see, counted by use and status.',
    args: { filter: t.arg({ type: FlagFilter, description: 'Which flags.' }) },
    resolve: (_, { filter }, { caller }) => countFlags(caller, given(filter)),
  }),
);
