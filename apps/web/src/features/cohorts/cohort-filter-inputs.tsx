import { MultiSelect, NativeSelect, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { CohortConditionsInput } from '@/generated/graphql';
import { formatCount, humanise } from '@/kit/format';
import { Loaded } from '@/kit/states';
import { ActionError, Callout } from '@/kit/tone';
import { classLabel, FEWER_THAN_TEN, yearLabel } from './cohort-labels';

const CHOICES = graphql(`
  query CohortChoices {
    schools(first: 1000) {
      nodes {
        id
        name
      }
    }
    classes(first: 1000) {
      nodes {
        id
        name
        school {
          id
          name
        }
      }
    }
    studentAttributes {
      name
      allowed
      values
    }
    researchPolicy {
      yearStartMonth
    }
  }
`);

const FILTER_SIZE = graphql(`
  query FilterSize($filter: CohortConditionsInput!) {
    cohortSize(filter: $filter)
  }
`);

const YEARS_OFFERED = 15;
const PICKER = { searchable: true, limit: 100, nothingFoundMessage: 'Nothing to choose' };

interface FilterProps {
  filter: CohortConditionsInput;
  onChange: (filter: CohortConditionsInput) => void;
}

export function CohortFilterInputs({ filter, onChange }: FilterProps): ReactNode {
  const { schoolIds, classIds, year } = filter;
  const conditions = filter.attributes ?? [];
  const setValues = (name: string, values: string[]): void => {
    const others = conditions.filter((condition) => condition.name !== name);
    onChange({ ...filter, attributes: values.length > 0 ? [...others, { name, values }] : others });
  };
  const years = Array.from({ length: YEARS_OFFERED }, (_, ago) => new Date().getFullYear() - ago);
  return (
    <Loaded query={useApi(CHOICES)}>
      {({ schools, classes, studentAttributes, researchPolicy }) => (
        <>
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <MultiSelect
              {...PICKER}
              label="Schools"
              placeholder={schoolIds?.length ? undefined : 'Any'}
              data={schools.nodes.map(({ id, name }) => ({ value: id, label: name }))}
              value={schoolIds ?? []}
              onChange={(ids) => onChange({ ...filter, schoolIds: ids })}
            />
            <MultiSelect
              {...PICKER}
              label="Classes"
              placeholder={classIds?.length ? undefined : 'Any'}
              data={classes.nodes
                .filter(
                  ({ id, school }) =>
                    !schoolIds?.length ||
                    schoolIds.includes(school?.id ?? '') ||
                    classIds?.includes(id),
                )
                .map((one) => ({ value: one.id, label: classLabel(one) }))}
              value={classIds ?? []}
              onChange={(ids) => onChange({ ...filter, classIds: ids })}
            />
            {studentAttributes
              .filter(({ values }) => values.length > 0)
              .map(({ name, allowed, values }) => {
                const chosen = conditions.find((condition) => condition.name === name)?.values;
                return (
                  <MultiSelect
                    {...PICKER}
                    key={name}
                    label={humanise(name)}
                    description={!allowed && 'Using this hides the cohort from researchers.'}
                    inputWrapperOrder={['label', 'input', 'description']}
                    placeholder={chosen ? undefined : 'Any'}
                    data={values}
                    value={chosen ?? []}
                    onChange={(picked) => setValues(name, picked)}
                  />
                );
              })}
            <NativeSelect
              label="School year"
              value={year ?? ''}
              data={[
                { value: '', label: 'That of the data analysed' },
                ...years.map((one) => ({
                  value: String(one),
                  label: yearLabel(one, researchPolicy.yearStartMonth),
                })),
              ]}
              onChange={({ currentTarget }) =>
                onChange({ ...filter, year: Number(currentTarget.value) || null })
              }
            />
          </SimpleGrid>
          <FilterSize filter={filter} />
        </>
      )}
    </Loaded>
  );
}

function FilterSize({ filter }: Pick<FilterProps, 'filter'>): ReactNode {
  const { data, error } = useApi(FILTER_SIZE, { filter }, { keepPrevious: true });
  if (error) return <ActionError error={error} />;
  const size = data && (data.cohortSize ?? 0);
  const isTooFew = size !== undefined && size < 10;
  return (
    <Callout tone={isTooFew ? 'caution' : 'info'}>
      <Text size="sm" role="status">
        {size === undefined
          ? 'Counting…'
          : isTooFew
            ? `${FEWER_THAN_TEN} students match, which is too few for a cohort.`
            : `${formatCount(size, 'student')} match.`}
      </Text>
    </Callout>
  );
}
