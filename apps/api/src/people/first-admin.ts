import { createFirstAdmin } from '@earnest/domain/people';
import { builder } from '../graphql/builder';
import { payloadType, withUserErrors } from '../graphql/payloads';

const FirstAdminInput = builder.inputType('FirstAdminCreateInput', {
  description: 'The first admin of a new installation.',
  fields: (t) => ({
    secret: t.string({
      required: true,
      description: 'From the one-time link that `earnest serve` printed.',
    }),
    name: t.string({ required: true, description: 'Their name.' }),
    email: t.string({ required: true, description: 'The address that they will sign in with.' }),
    password: t.string({ required: true, description: 'At least 12 characters.' }),
  }),
});

const FirstAdminPayload = payloadType<{ email: string }>('FirstAdminCreate', (t) => ({
  email: t.exposeString('email', { nullable: true, description: 'The address to sign in with.' }),
}));

builder.mutationField('firstAdminCreate', (t) =>
  t.field({
    type: FirstAdminPayload,
    description: 'Creates the first admin. It needs no sign-in, and works once.',
    args: { input: t.arg({ type: FirstAdminInput, required: true, description: 'Who they are.' }) },
    resolve: (_, { input }, { db }) => withUserErrors(() => createFirstAdmin(db, input)),
  }),
);
