'use client';

import { Box, Button, Group, Text, VisuallyHidden } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { PersonFragment, Role, UserStatus } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { humanise, NO_VALUE } from '@/kit/format';
import { NoMatch } from '@/kit/no-match';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { SearchBox } from '@/kit/search-box';
import { ToneBadge, type Tone } from '@/kit/tone';
import { TwoLines } from '@/kit/two-lines';
import { UrlSelect } from '@/kit/url-select';
import { useUrlState } from '@/kit/url-state';
import { PersonDialog } from './person-dialog';
import { ROLES, schoolsInWords } from './person-labels';
import { PersonMenu } from './person-menu';

const PEOPLE = graphql(`
  query People($filter: UserFilter, $first: Int, $after: String, $last: Int, $before: String) {
    users(filter: $filter, first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        ...Person
      }
    }
  }
`);

const STATUS_TONES: Record<UserStatus, Tone> = {
  ACTIVE: 'good',
  INVITED: 'info',
  DISABLED: 'neutral',
};

const COLUMNS: DataColumn<PersonFragment>[] = [
  {
    header: 'Person',
    cell: ({ name, email }) => (
      <Box style={{ overflowWrap: 'anywhere' }}>
        <TwoLines below={[email]}>
          <Text span inherit fw={540}>
            {name}
          </Text>
        </TwoLines>
      </Box>
    ),
  },
  { header: 'Role', optional: true, cell: ({ role }) => role && humanise(role) },
  { header: 'Schools', optional: true, cell: (person) => schoolsInWords(person) },
  {
    header: 'Signs in with',
    optional: true,
    cell: ({ hasPassword, hasSingleSignOn }) =>
      hasSingleSignOn ? 'Single sign-on' : hasPassword ? 'Password' : NO_VALUE,
  },
  {
    header: 'Status',
    cell: ({ status }) =>
      status && <ToneBadge tone={STATUS_TONES[status]}>{humanise(status)}</ToneBadge>,
  },
  {
    header: 'Actions',
    heading: <VisuallyHidden>Actions</VisuallyHidden>,
    numeric: true,
    cell: (person) => <PersonMenu person={person} />,
  },
];

function choicesOf(known: object, any: string): Record<string, string> {
  return { '': any, ...Object.fromEntries(Object.keys(known).map((key) => [key, humanise(key)])) };
}

export function PeoplePage(): ReactNode {
  const [params] = useUrlState();
  const [inviting, { open, close }] = useDisclosure();
  const filter = {
    search: params.get('search'),
    role: params.get('role') as Role | null,
    status: params.get('status') as UserStatus | null,
  };
  const query = useApi(PEOPLE, { filter, ...usePageRequest() }, { keepPrevious: true });
  return (
    <Page
      title="People"
      description="Only those invited here can sign in."
      actions={
        query.data && (
          <Button leftSection={<UserPlus size={16} aria-hidden />} onClick={open}>
            Invite someone
          </Button>
        )
      }
    >
      <Panel flush>
        <Group p="md" pb="xs" gap="xs" role="search">
          <SearchBox label="Search by name or email" />
          <UrlSelect name="role" aria-label="Role" choices={choicesOf(ROLES, 'Any role')} />
          <UrlSelect
            name="status"
            aria-label="Status"
            choices={choicesOf(STATUS_TONES, 'Any status')}
          />
        </Group>
        <PagedTable
          query={query}
          select={({ users }) => users}
          columns={COLUMNS}
          noun="person"
          plural="people"
          empty={<NoMatch plural="people" />}
        />
      </Panel>
      {inviting && <PersonDialog onClose={close} />}
    </Page>
  );
}
