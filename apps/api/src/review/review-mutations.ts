import type { Flag, FlagStatus } from '@earnest/db';
import { addFlagNote, needsReason, nextStatuses, reviewFlags } from '@earnest/domain/review';
import { FlagType } from '../flags/flag';
import { FlagStatusEnum } from '../flags/flag-enums';
import { builder } from '../graphql/builder';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { FlagsPayload, SeenFlagInput, seenFlags } from './seen-flags';

const ReviewStepType = builder.objectRef<{ status: FlagStatus }>('ReviewStep').implement({
  description: 'A step that a review may take next.',
  fields: (t) => ({
    status: t.expose('status', { type: FlagStatusEnum, description: 'Where it leads.' }),
    needsReason: t.boolean({
      description: 'Whether it must be given a reason.',
      resolve: ({ status }) => needsReason(status),
    }),
  }),
});

builder.objectField(FlagType, 'nextSteps', (t) =>
  t.field({
    type: [ReviewStepType],
    description: 'Where its review may go from here. A step to OPEN reopens it.',
    resolve: (flag) => nextStatuses(flag).map((status) => ({ status })),
  }),
);

const FlagsReviewInput = builder.inputType('FlagsReviewInput', {
  description: 'One step in the review of one or more flags.',
  fields: (t) => ({
    flags: t.field({
      type: [SeenFlagInput],
      required: true,
      description: 'The flags. Only one at a time can be confirmed.',
    }),
    status: t.field({
      type: FlagStatusEnum,
      required: true,
      description: 'The new status, which must be among the `nextSteps` of each.',
    }),
    reason: t.string({
      description:
        'Required for a decision, an appeal or a reopening. The case report prints it, so name no other student.',
    }),
  }),
});

const FlagNoteAddInput = builder.inputType('FlagNoteAddInput', {
  description: 'A note for other reviewers.',
  fields: (t) => ({
    id: t.globalID({ for: FlagType, required: true, description: 'The flag.' }),
    note: t.string({ required: true, description: 'Plain text. It cannot be edited later.' }),
  }),
});

const FlagPayload = payloadType<{ flag: Flag }>('Flag', (t) => ({
  flag: t.expose('flag', { type: FlagType, nullable: true, description: 'The flag as it is now.' }),
}));

builder.mutationFields((t) => ({
  flagsReview: t.field({
    type: FlagsPayload,
    description: 'Moves flags to a new status: all of them, or none.',
    args: { input: t.arg({ type: FlagsReviewInput, required: true, description: 'The step.' }) },
    resolve: (_, { input }, { caller }) =>
      withUserErrors(async () => ({
        flags: await reviewFlags(caller, { ...input, flags: seenFlags(input.flags) }),
      })),
  }),
  flagNoteAdd: t.field({
    type: FlagPayload,
    description: "Adds a note to a flag's history.",
    args: { input: t.arg({ type: FlagNoteAddInput, required: true, description: 'The note.' }) },
    resolve: (_, { input }, { caller }) =>
      withUserErrors(async () => ({ flag: await addFlagNote(caller, input.id.id, input.note) })),
  }),
}));
