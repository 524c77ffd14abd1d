import type { User } from '@earnest/db';
import { linkHolder, setPasswordByLink } from '@earnest/domain/people';
import { builder } from '../graphql/builder';
import { payloadType, withUserErrors } from '../graphql/payloads';

const LinkHolderType = builder.objectRef<User>('LinkHolder').implement({
  description: 'The person whom a one-time link is for.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Their name.' }),
    email: t.exposeString('email', { description: 'The address that they sign in with.' }),
  }),
});

const SECRET = { required: true, description: 'What follows the # in the link.' } as const;

builder.queryField('linkHolder', (t) =>
  t.field({
    type: LinkHolderType,
    nullable: true,
    description: 'Whom a one-time link is for, or null if it no longer works. It needs no sign-in.',
    args: { secret: t.arg.string(SECRET) },
    resolve: (_, { secret }, { db }) => linkHolder(db, secret),
  }),
);

builder.mutationField('passwordSet', (t) =>
  t.field({
    type: payloadType<{ email: string }>('PasswordSet', (t) => ({
      email: t.exposeString('email', {
        nullable: true,
        description: 'The address to sign in with.',
      }),
    })),
    description:
      'Spends a one-time link to set a password, and ends that person’s sessions. It needs no sign-in.',
    args: {
      secret: t.arg.string(SECRET),
      password: t.arg.string({ required: true, description: 'At least 12 characters.' }),
    },
    resolve: (_, { secret, password }, { db }) =>
      withUserErrors(() => setPasswordByLink(db, secret, password)),
  }),
);
