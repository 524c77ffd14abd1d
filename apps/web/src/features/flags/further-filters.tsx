import { SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { FIRST_PAGE } from '@/kit/pager';
import { ActionError } from '@/kit/tone';
import { UrlSelect } from '@/kit/url-select';
import { useUrlState } from '@/kit/url-state';
import { useMay } from '@/shell/viewer';
import { DAY_FILTERS, FURTHER_FILTERS, type Choices } from './filter-choices';

const FILTER_OPTIONS = graphql(`
  query FlagFilterOptions($schoolId: ID, $withCohorts: Boolean!) {
    cohorts(first: 1000) @include(if: $withCohorts) {
      nodes {
        id
        name
      }
    }
    schools(first: 1000) {
      nodes {
        id
        name
      }
    }
    classes(first: 1000, schoolId: $schoolId) {
      nodes {
        id
        name
        school {
          name
        }
      }
    }
    tests(first: 1000) {
      nodes {
        id
        name
      }
    }
    lessons(first: 1000) {
      nodes {
        id
        name
      }
    }
  }
`);

const ANY = { '': 'Any' };
/** While a year is being typed, the input passes through 0002, 0020 and 0202. */
const WHOLE_DAY = /^([12]\d{3}-|$)/;

function named(things: readonly { id: string; name: string }[] = []): Choices {
  return { ...ANY, ...Object.fromEntries(things.map(({ id, name }) => [id, name])) };
}

export function FurtherFilters(): ReactNode {
  const [params, update] = useUrlState();
  const withCohorts = useMay()('runs:read');
  const schoolId = params.get('schoolId');
  const { data, error } = useApi(FILTER_OPTIONS, { schoolId, withCohorts }, { keepPrevious: true });
  const classes = data?.classes.nodes.map(({ id, name, school }) => ({
    id,
    name: school && !schoolId ? `${name}, ${school.name}` : name,
  }));
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs">
        <UrlSelect
          name="schoolId"
          label="School"
          choices={named(data?.schools.nodes)}
          onChange={({ target }) =>
            update({ schoolId: target.value, classId: null, ...FIRST_PAGE })
          }
        />
        <UrlSelect name="classId" label="Class" choices={named(classes)} />
        <UrlSelect name="testId" label="Test" choices={named(data?.tests.nodes)} />
        <UrlSelect name="lessonId" label="Lesson" choices={named(data?.lessons.nodes)} />
        {Object.entries(FURTHER_FILTERS).map(([name, { label, choices }]) => (
          <UrlSelect key={name} name={name} label={label} choices={{ ...ANY, ...choices }} />
        ))}
        {withCohorts && (
          <UrlSelect name="cohortId" label="Cohort" choices={named(data?.cohorts?.nodes)} />
        )}
        {Object.entries(DAY_FILTERS).map(([name, label]) => (
          <DayInput key={name} name={name} label={label} />
        ))}
      </SimpleGrid>
      <ActionError error={error} />
    </>
  );
}

function DayInput({ name, label }: { name: string; label: string }): ReactNode {
  const [params, update] = useUrlState();
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextInput
      type="date"
      label={label}
      value={typed ?? params.get(name) ?? ''}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (WHOLE_DAY.test(value)) update({ [name]: value, ...FIRST_PAGE });
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
