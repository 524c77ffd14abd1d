import { assignablePeople, listPeople, peopleById, type Person } from '@earnest/domain/people';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import type { Context } from '../graphql/context';
import { given } from '../graphql/inputs';
import { SchoolType } from '../students/school';
import { RoleEnum } from './role';

/** A resolver may return a person, or just their id. */
export const UserType = builder.loadableNodeRef<Person, string, string, string>('User', {
  id: { resolve: ({ id }) => id, parse: (text) => (/^[\da-f-]{36}$/.test(text) ? text : '') },
  load: (ids, { caller }: Context) => peopleById(caller, ids),
  sort: ({ id }) => id,
});

const UserStatus = builder.enumType('UserStatus', {
  description: 'Whether a person can sign in.',
  values: {
    INVITED: { description: 'They have yet to use their one-time link.' },
    ACTIVE: { description: 'They can sign in.' },
    DISABLED: { description: 'They cannot sign in, and their tokens do not work.' },
  },
});

UserType.implement({
  description:
    'A person who uses Earnest. Every field but the name is null, except to admins and to the person themselves.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Their name.' }),
    email: t.string({
      nullable: true,
      description: 'The address that they sign in with.',
      resolve: ({ details }) => details?.email,
    }),
    role: t.field({
      type: RoleEnum,
      nullable: true,
      description: 'What they may do.',
      resolve: ({ details }) => details?.role,
    }),
    status: t.field({
      type: UserStatus,
      nullable: true,
      description: 'Whether they can sign in.',
      resolve: ({ details }) => details?.status,
    }),
    schools: t.field({
      type: [SchoolType],
      nullable: true,
      description: 'The schools that they may see, if they are a reviewer.',
      resolve: ({ details }) => details?.schoolIds,
    }),
    hasPassword: t.boolean({
      nullable: true,
      description: 'Whether they can sign in with a password.',
      resolve: ({ details }) => details?.hasPassword,
    }),
    hasSingleSignOn: t.boolean({
      nullable: true,
      description: 'Whether they have connected an identity for single sign-on.',
      resolve: ({ details }) => details?.hasSingleSignOn,
    }),
  }),
});

const UserConnection = connectionOf(UserType);

const UserFilter = builder.inputType('UserFilter', {
  description: 'People must meet every condition given.',
  fields: (t) => ({
    search: t.string({ description: 'Part of a name or email address, in any letter case.' }),
    role: t.field({ type: RoleEnum, description: 'With this role.' }),
    status: t.field({ type: UserStatus, description: 'With this status.' }),
  }),
});

builder.queryFields((t) => ({
  users: t.field({
    type: UserConnection,
    description: 'People by name. For admins.',
    args: {
      ...pageArguments(t.arg),
      filter: t.arg({ type: UserFilter, description: 'Which people.' }),
    },
    resolve: (_, { filter, ...page }, { caller }) => listPeople(caller, given(filter), page),
  }),
  assignees: t.field({
    type: [UserType],
    description:
      'The people to whom a flag can be assigned, by name. A reviewer sees admins and the reviewers of their own schools.',
    args: {
      schoolIds: t.arg.globalIDList({
        for: SchoolType,
        description: 'Only those who may see every one of these schools.',
      }),
    },
    resolve: (_, { schoolIds }, { caller }) =>
      assignablePeople(
        caller,
        schoolIds?.map(({ id }) => id),
      ),
  }),
}));
