import { may, PERMISSIONS, type Caller, type Permission } from '@earnest/domain/access';
import { signedInUserId } from '@earnest/domain/people';
import { hasSampleDistrict, removeSampleDistrict } from '@earnest/domain/sample';
import { builder } from '../graphql/builder';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { RoleEnum } from '../people/role';
import { UserType } from '../people/user';

const ViewerType = builder.objectRef<Caller>('Viewer').implement({
  description: 'Who is making this request, and what they are looking at.',
  fields: (t) => ({
    name: t.exposeString('name', { description: "The person's or token's name." }),
    user: t.field({
      type: UserType,
      nullable: true,
      description: 'The person who is signed in. Null for a token.',
      resolve: (caller) => signedInUserId(caller),
    }),
    role: t.expose('role', { type: RoleEnum, description: 'Their role.' }),
    permissions: t.stringList({
      description: 'What the role may do, such as `flags:review`.',
      resolve: (caller) =>
        (Object.keys(PERMISSIONS) as Permission[]).filter((permission) => may(caller, permission)),
    }),
    sample: t.exposeBoolean('sample', {
      description:
        'True if this request sees the simulated district rather than real records. That is so until real data is imported, unless the header `Earnest-Records: sample` or `real` says otherwise.',
    }),
    sampleAvailable: t.boolean({
      description: 'Whether there is a simulated district.',
      resolve: ({ db }) => hasSampleDistrict(db),
    }),
  }),
});

builder.queryField('viewer', (t) =>
  t.field({
    type: ViewerType,
    nullable: true,
    description: 'Who is signed in, or null.',
    resolve: (_, __, { signedIn }) => signedIn,
  }),
);

builder.mutationField('sampleDistrictRemove', (t) =>
  t.field({
    type: payloadType<object>('SampleDistrictRemove', () => ({})),
    description: 'Deletes the simulated district for good. Real records are not touched.',
    resolve: (_, __, { caller }) =>
      withUserErrors(() => removeSampleDistrict(caller).then(() => ({}))),
  }),
);
