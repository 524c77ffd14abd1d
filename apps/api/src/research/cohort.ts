import {
  cohortsById,
  cohortSizes,
  filterOf,
  listCohorts,
  type CohortDefinition,
  type CohortFilter,
} from '@earnest/domain/cohorts';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { given } from '../graphql/inputs';
import { addLookup, nodeType } from '../graphql/nodes';
import { ClassType, SchoolType } from '../students/school';

export const CohortType = nodeType(
  'Cohort',
  'A named set of at least 10 students: a saved filter or a list. Its definition never changes.',
  cohortsById,
);
const CohortConnection = connectionOf(CohortType);

const AttributeCondition = builder
  .objectRef<CohortFilter['attributes'][number]>('AttributeCondition')
  .implement({
    description: 'An attribute, and the values of it that qualify.',
    fields: (t) => ({
      name: t.exposeString('name', { description: 'The attribute, such as `grade`.' }),
      values: t.exposeStringList('values', { description: 'Any one of these qualifies.' }),
    }),
  });

const CohortConditions = builder.objectRef<CohortFilter>('CohortConditions').implement({
  description: "A cohort's filter. A student must meet every condition that is not empty.",
  fields: (t) => ({
    schools: t.field({
      type: [SchoolType],
      description: 'At any of these schools.',
      resolve: ({ schoolIds }) => schoolIds,
    }),
    classes: t.field({
      type: [ClassType],
      description: 'In any of these classes.',
      resolve: ({ classIds }) => classIds,
    }),
    attributes: t.expose('attributes', {
      type: [AttributeCondition],
      description: 'With these attributes.',
    }),
    year: t.exposeInt('year', {
      nullable: true,
      description: 'In the school year that starts in this calendar year.',
    }),
    yearStartMonth: t.exposeInt('yearStartMonth', {
      description: 'The month in which its school years start, from 1 to 12.',
    }),
  }),
});

builder.objectFields(CohortType, (t) => ({
  name: t.exposeString('name', { description: 'Its name.' }),
  filter: t.field({
    type: CohortConditions,
    nullable: true,
    description: 'Who belongs to it. Null for a list.',
    resolve: filterOf,
  }),
  size: t.loadable({
    type: 'Int',
    nullable: true,
    description: 'How many students it has now. For a researcher, null if fewer than 10.',
    resolve: (cohort) => cohort,
    load: (cohorts: CohortDefinition[], { caller }) => cohortSizes(caller, cohorts),
  }),
  restricted: t.exposeBoolean('restricted', {
    description:
      'Whether it uses an attribute that is not allowed, and so is hidden from researchers.',
  }),
  createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was saved.' }),
}));

addLookup('cohort', CohortType);

builder.queryField('cohorts', (t) =>
  t.field({
    type: CohortConnection,
    description: 'Cohorts by name.',
    args: {
      ...pageArguments(t.arg),
      search: t.arg.string({ description: 'Part of the name, in any letter case.' }),
    },
    resolve: (_, { search, ...page }, { caller }) => listCohorts(caller, given({ search }), page),
  }),
);
