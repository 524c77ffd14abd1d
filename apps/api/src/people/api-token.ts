import { tokenStatus, type OwnedToken } from '@earnest/domain/access';
import {
  apiTokensById,
  createApiToken,
  listApiTokens,
  revokeApiToken,
} from '@earnest/domain/people';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { nodeType } from '../graphql/nodes';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { RoleEnum } from './role';
import { UserType } from './user';

const ApiTokenType = nodeType(
  'ApiToken',
  'A credential for a program. Only a hash of its secret is stored.',
  apiTokensById,
);
const ApiTokenConnection = connectionOf(ApiTokenType);

const ApiTokenStatus = builder.enumType('ApiTokenStatus', {
  description: 'Whether a token works.',
  values: {
    ACTIVE: { description: 'It works.' },
    REVOKED: { description: 'An admin has stopped it for good.' },
    EXPIRED: { description: 'Its time is up.' },
    SUSPENDED: { description: 'Its owner is disabled, or no longer has the role that it needs.' },
  },
});

builder.objectFields(ApiTokenType, (t) => ({
  name: t.exposeString('name', { description: 'What it is for.' }),
  role: t.expose('role', { type: RoleEnum, description: 'What it may do.' }),
  status: t.field({ type: ApiTokenStatus, description: 'Whether it works.', resolve: tokenStatus }),
  owner: t.field({
    type: UserType,
    nullable: true,
    description: 'Who made it. The first admin token, and those made with it, have no owner.',
    resolve: ({ userId }) => userId,
  }),
  createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
  lastUsedAt: t.expose('lastUsedAt', {
    type: 'DateTime',
    nullable: true,
    description: 'When it was last used, to the minute.',
  }),
  expiresAt: t.expose('expiresAt', {
    type: 'DateTime',
    nullable: true,
    description: 'When it stops working.',
  }),
  revokedAt: t.expose('revokedAt', {
    type: 'DateTime',
    nullable: true,
    description: 'When it was revoked.',
  }),
}));

builder.queryField('apiTokens', (t) =>
  t.field({
    type: ApiTokenConnection,
    description: 'API tokens, newest first.',
    args: pageArguments(t.arg),
    resolve: (_, page, { caller }) => listApiTokens(caller, page),
  }),
);

const CreateInput = builder.inputType('ApiTokenCreateInput', {
  description: 'A token to make.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'What it is for.' }),
    role: t.field({
      type: RoleEnum,
      required: true,
      description: 'What it may do. It cannot be a reviewer.',
    }),
    expiresAt: t.field({
      type: 'DateTime',
      description: 'When it should stop working. Never, by default.',
    }),
  }),
});

const ApiTokenPayload = payloadType<{ token: OwnedToken; secret?: string }>('ApiToken', (t) => ({
  token: t.expose('token', { type: ApiTokenType, nullable: true, description: 'The token.' }),
  secret: t.exposeString('secret', {
    nullable: true,
    description: 'What to send as the bearer token. It is shown only when the token is made.',
  }),
}));

builder.mutationFields((t) => ({
  apiTokenCreate: t.field({
    type: ApiTokenPayload,
    description: 'Makes an API token.',
    args: {
      input: t.arg({ type: CreateInput, required: true, description: 'The token to make.' }),
    },
    resolve: (_, { input }, { caller }) => withUserErrors(() => createApiToken(caller, input)),
  }),
  apiTokenRevoke: t.field({
    type: ApiTokenPayload,
    description: 'Stops a token from working, at once.',
    args: { id: t.arg.globalID({ for: ApiTokenType, required: true, description: 'The token.' }) },
    resolve: (_, { id }, { caller }) =>
      withUserErrors(async () => ({ token: await revokeApiToken(caller, id.id) })),
  }),
}));
