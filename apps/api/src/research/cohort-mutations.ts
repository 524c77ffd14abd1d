import type { Cohort } from '@earnest/db';
import {
  createCohort,
  deleteCohort,
  filterSize,
  type FilterRequest,
} from '@earnest/domain/cohorts';
import { builder } from '../graphql/builder';
import { given } from '../graphql/inputs';
import { payloadType, withUserErrors } from '../graphql/payloads';
import { ClassType, SchoolType } from '../students/school';
import { CohortType } from './cohort';

const AttributeConditionInput = builder.inputType('AttributeConditionInput', {
  description: 'An attribute, and the values of it that qualify. See `studentAttributes`.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'The attribute, such as `grade`.' }),
    values: t.stringList({ required: true, description: 'Any one of these qualifies.' }),
  }),
});

const CohortConditionsInput = builder.inputType('CohortConditionsInput', {
  description: 'A student must meet every condition given.',
  fields: (t) => ({
    schoolIds: t.globalIDList({ for: SchoolType, description: 'At any of these schools.' }),
    classIds: t.globalIDList({ for: ClassType, description: 'In any of these classes.' }),
    attributes: t.field({ type: [AttributeConditionInput], description: 'With these attributes.' }),
    year: t.int({
      description:
        'In the school year that starts in this calendar year. Without it, a run takes the year of its dataset.',
    }),
  }),
});

function filterRequest(input: typeof CohortConditionsInput.$inferInput): FilterRequest {
  return {
    ...given({ attributes: input.attributes, year: input.year }),
    schoolIds: input.schoolIds?.map(({ id }) => id),
    classIds: input.classIds?.map(({ id }) => id),
  };
}

const CohortCreateInput = builder.inputType('CohortCreateInput', {
  description: 'A name, and one of `filter`, `pseudonyms` and `externalIds`.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'Researchers see it, so name no student.' }),
    filter: t.field({ type: CohortConditionsInput, description: 'Who belongs to it.' }),
    pseudonyms: t.stringList({ description: 'For a researcher: its students, by pseudonym.' }),
    externalIds: t.stringList({ description: 'For an admin: its students, by outside id.' }),
    idSource: t.string({ description: 'Whose outside ids those are, if that is in doubt.' }),
  }),
});

const CohortPayload = payloadType<{ cohort: Cohort | null }>('Cohort', (t) => ({
  cohort: t.expose('cohort', {
    type: CohortType,
    nullable: true,
    description: 'The cohort. Null once it is deleted.',
  }),
}));

builder.mutationFields((t) => ({
  cohortCreate: t.field({
    type: CohortPayload,
    description: 'Saves a cohort of at least 10 students.',
    args: { input: t.arg({ type: CohortCreateInput, required: true, description: 'The cohort.' }) },
    resolve: (_, { input: { name, filter, ...list } }, { caller }) =>
      withUserErrors(async () => ({
        cohort: await createCohort(caller, {
          ...given(list),
          name,
          filter: filter ? filterRequest(filter) : undefined,
        }),
      })),
  }),
  cohortDelete: t.field({
    type: CohortPayload,
    description: 'Deletes a cohort that no run has used.',
    args: { id: t.arg.globalID({ for: CohortType, required: true, description: 'The cohort.' }) },
    resolve: (_, { id }, { caller }) =>
      withUserErrors(async () => {
        await deleteCohort(caller, id.id);
        return { cohort: null };
      }),
  }),
}));

builder.queryField('cohortSize', (t) =>
  t.int({
    nullable: true,
    description: 'How many students meet a filter. For a researcher, null if fewer than 10.',
    args: {
      filter: t.arg({ type: CohortConditionsInput, required: true, description: 'The filter.' }),
    },
    resolve: (_, { filter }, { caller }) => filterSize(caller, filterRequest(filter)),
  }),
);
