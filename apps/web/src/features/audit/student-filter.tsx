import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { FIRST_PAGE } from '@/kit/pager';
import { useUrlState } from '@/kit/url-state';

const MATCHES = graphql(`
  query AuditStudentMatches($search: String!) {
    students(first: 8, filter: { search: $search }) {
      nodes {
        id
        name
        externalId
      }
    }
  }
`);

const CHOSEN = graphql(`
  query AuditStudent($id: ID!) {
    student(id: $id) {
      id
      name
      externalId
    }
  }
`);

export function StudentFilter(): ReactNode {
  const [params, update] = useUrlState();
  const id = params.get('studentId');
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), 250);
  const chosen = useApi(CHOSEN, { id: id ?? '' }, { enabled: id !== null }).data?.student;
  // Showing a name is itself recorded, so none is fetched until someone types.
  const matches = useApi(MATCHES, { search }, { enabled: search !== '' }).data?.students.nodes;
  const options = (matches ?? []).map((student) => ({ value: student.id, label: label(student) }));
  if (id && !options.some(({ value }) => value === id))
    options.push({
      value: id,
      label: chosen ? label(chosen) : chosen === null ? 'An erased student' : '…',
    });
  return (
    <Select
      aria-label="Student"
      placeholder="Any student"
      flex="1 1 180px"
      data={options}
      value={id}
      onChange={(studentId) => {
        setTyped('');
        update({ studentId, ...FIRST_PAGE });
      }}
      onInput={(event) => setTyped(event.currentTarget.value)}
      filter={({ options: all }) => all}
      nothingFoundMessage={matches && 'No student matches.'}
      searchable
      clearable
      clearButtonProps={{ 'aria-label': 'Any student', size: 'md' }}
    />
  );
}

function label({ name, externalId }: { name?: string | null; externalId: string }): string {
  return name ? `${name} (${externalId})` : externalId;
}
