import type { Flag } from '@earnest/db';
import type { SeenFlag } from '@earnest/domain/review';
import { FlagType } from '../flags/flag';
import { builder } from '../graphql/builder';
import { payloadType } from '../graphql/payloads';

export const SeenFlagInput = builder.inputType('SeenFlagInput', {
  description: 'A flag as you last saw it.',
  fields: (t) => ({
    id: t.globalID({ for: FlagType, required: true, description: 'The flag.' }),
    revision: t.int({
      required: true,
      description: 'Its `revision` then. If it has changed since, the answer is CONFLICT.',
    }),
  }),
});

export function seenFlags(
  inputs: readonly (typeof SeenFlagInput.$inferInput)[],
): Required<SeenFlag>[] {
  return inputs.map(({ id, revision }) => ({ id: id.id, revision }));
}

export const FlagsPayload = payloadType<{ flags: Flag[] }>('Flags', (t) => ({
  flags: t.field({
    type: [FlagType],
    nullable: true,
    description: 'The flags as they are now.',
    resolve: ({ flags }) => flags,
  }),
}));
