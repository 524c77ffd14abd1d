import { invitePerson, newLinkFor, updatePerson, type IssuedLink } from '@earnest/domain/people';
import { builder } from '../graphql/builder';
import { given } from '../graphql/inputs';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { SchoolType } from '../students/school';
import { RoleEnum } from './role';
import { UserType } from './user';

const AccessLinkType = builder.objectRef<IssuedLink>('AccessLink').implement({
  description:
    'A one-time link with which a person chooses how to sign in. It is shown once: pass it on privately.',
  fields: (t) => ({
    path: t.exposeString('path', { description: 'Put the address of Earnest in front of this.' }),
    expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it stops working.' }),
  }),
});

const InviteInput = builder.inputType('UserInviteInput', {
  description: 'A person to invite.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'Their name.' }),
    email: t.string({ required: true, description: 'The address that they will sign in with.' }),
    role: t.field({ type: RoleEnum, required: true, description: 'What they may do.' }),
    schoolIds: t.globalIDList({ for: SchoolType, description: 'The schools of a reviewer.' }),
  }),
});

const UpdateInput = builder.inputType('UserUpdateInput', {
  description: 'What to change about a person. What is left out stays as it is.',
  fields: (t) => ({
    name: t.string({ description: 'Their name.' }),
    email: t.string({ description: 'The address that they sign in with.' }),
    role: t.field({ type: RoleEnum, description: 'What they may do.' }),
    schoolIds: t.globalIDList({ for: SchoolType, description: 'All the schools of a reviewer.' }),
    disabled: t.boolean({
      description:
        'True ends their sessions and stops their tokens, at once. False lets them back.',
    }),
  }),
});

const UserPayload = payloadType<{ userId: string; link?: IssuedLink }>('User', (t) => ({
  user: t.field({
    type: UserType,
    nullable: true,
    description: 'The person.',
    resolve: ({ userId }, _, context) =>
      // An earlier mutation of this request may have loaded them as they were.
      userId && UserType.getDataloader(context).clear(userId).load(userId),
  }),
  link: t.expose('link', {
    type: AccessLinkType,
    nullable: true,
    description: 'Their link, if one was made.',
  }),
}));

const PERSON = { for: UserType, required: true, description: 'The person.' } as const;

builder.mutationFields((t) => ({
  userInvite: t.field({
    type: UserPayload,
    description: 'Adds a person, and makes the link with which they first sign in.',
    args: { input: t.arg({ type: InviteInput, required: true, description: 'Who they are.' }) },
    resolve: (_, { input }, { caller }) =>
      withUserErrors(() =>
        invitePerson(caller, { ...input, schoolIds: input.schoolIds?.map(({ id }) => id) }),
      ),
  }),
  userUpdate: t.field({
    type: UserPayload,
    description: 'Changes a person. The last admin cannot be disabled or given another role.',
    args: {
      id: t.arg.globalID(PERSON),
      input: t.arg({ type: UpdateInput, required: true, description: 'What to change.' }),
    },
    resolve: (_, { id: { id: userId }, input }, { caller }) =>
      withUserErrors(async () => {
        const schoolIds = input.schoolIds?.map(({ id }) => id);
        await updatePerson(caller, userId, { ...given(input), schoolIds });
        return { userId };
      }),
  }),
  userLinkCreate: t.field({
    type: UserPayload,
    description: 'Makes a link that resets a password, or replaces a lost invitation.',
    args: {
      id: t.arg.globalID(PERSON),
      revoke: t.arg.boolean({
        description:
          'End their sessions and present way in now, rather than when the link is used.',
      }),
    },
    resolve: (_, { id: { id: userId }, revoke }, { caller }) =>
      withUserErrors(async () => ({
        userId,
        link: await newLinkFor(caller, userId, revoke ?? false),
      })),
  }),
}));
