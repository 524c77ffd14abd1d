import { assignFlags } from '@earnest/domain/review';
import { FlagType } from '../flags/flag';
import { builder } from '../graphql/builder';
import { withUserErrors } from '../graphql/payloads';
import { UserType } from '../people/user';
import { FlagsPayload, SeenFlagInput, seenFlags } from './seen-flags';

builder.objectField(FlagType, 'assignee', (t) =>
  t.field({
    type: UserType,
    nullable: true,
    description: 'Who is responsible for its review.',
    resolve: ({ assigneeId }) => assigneeId,
  }),
);

const FlagsAssignInput = builder.inputType('FlagsAssignInput', {
  description: 'Who is to review one or more flags.',
  fields: (t) => ({
    flags: t.field({ type: [SeenFlagInput], required: true, description: 'The flags.' }),
    assigneeId: t.globalID({
      for: UserType,
      description: 'One of `assignees` for their schools. Leave out to assign them to nobody.',
    }),
  }),
});

builder.mutationField('flagsAssign', (t) =>
  t.field({
    type: FlagsPayload,
    description: 'Assigns flags: all of them, or none.',
    args: { input: t.arg({ type: FlagsAssignInput, required: true, description: 'To whom.' }) },
    resolve: (_, { input }, { caller }) =>
      withUserErrors(async () => ({
        flags: await assignFlags(caller, seenFlags(input.flags), input.assigneeId?.id ?? null),
      })),
  }),
);
