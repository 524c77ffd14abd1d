import { authorize } from '@earnest/domain/access';
import { listAttributes, setResearchPolicy, type AttributeValues } from '@earnest/domain/cohorts';
import { researchPolicy, type ResearchPolicy } from '@earnest/domain/research';
import { builder } from '../graphql/builder';
import { given } from '../graphql/inputs';
import { payloadType, withUserErrors } from '../graphql/payloads';

const ATTRIBUTES =
  'The attributes that researchers may filter and group by, besides school and class.';
const YEAR_START = 'The month in which a school year starts, from 1 to 12.';

const ResearchPolicyType = builder.objectRef<ResearchPolicy>('ResearchPolicy').implement({
  description: 'What an admin has decided about research.',
  fields: (t) => ({
    attributes: t.exposeStringList('attributes', { description: ATTRIBUTES }),
    yearStartMonth: t.exposeInt('yearStartMonth', { description: YEAR_START }),
  }),
});

const StudentAttribute = builder.objectRef<AttributeValues>('StudentAttribute').implement({
  description: 'A fact about students that an import or the roster gave, such as their grade.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Its name.' }),
    allowed: t.exposeBoolean('allowed', { description: 'Whether researchers may use it.' }),
    values: t.exposeStringList('values', {
      description: 'Its values that 10 or more students share.',
    }),
    distinctValues: t.int({
      description: 'How many values it has in all. Not for researchers.',
      resolve: ({ distinctValues }, _, { caller }) => {
        authorize(caller, 'students:read');
        return distinctValues;
      },
    }),
  }),
});

builder.queryFields((t) => ({
  researchPolicy: t.field({
    type: ResearchPolicyType,
    description: 'What researchers may use.',
    resolve: (_, __, { caller }) => {
      authorize(caller, 'research:define');
      return researchPolicy(caller);
    },
  }),
  studentAttributes: t.field({
    type: [StudentAttribute],
    description: 'The attributes that you may filter a cohort by.',
    resolve: (_, __, { caller }) => listAttributes(caller),
  }),
}));

const ResearchPolicyInput = builder.inputType('ResearchPolicyInput', {
  description: 'What is left out stays as it is.',
  fields: (t) => ({
    attributes: t.stringList({ description: ATTRIBUTES }),
    yearStartMonth: t.int({ description: YEAR_START }),
  }),
});

const ResearchPolicyPayload = payloadType<{ policy: ResearchPolicy }>('ResearchPolicy', (t) => ({
  policy: t.expose('policy', {
    type: ResearchPolicyType,
    nullable: true,
    description: 'The policy as it now stands.',
  }),
}));

builder.mutationField('researchPolicyUpdate', (t) =>
  t.field({
    type: ResearchPolicyPayload,
    description:
      'Changes what researchers may use. Cohorts that use a withdrawn attribute are hidden from them, with their runs.',
    args: {
      input: t.arg({ type: ResearchPolicyInput, required: true, description: 'The changes.' }),
    },
    resolve: (_, { input }, { caller }) =>
      withUserErrors(async () => ({ policy: await setResearchPolicy(caller, given(input)) })),
  }),
);
