'use client';

import { Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { AuditLogQuery } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatCount, formatMoment, NO_VALUE } from '@/kit/format';
import { NoMatch } from '@/kit/no-match';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { FIRST_PAGE, usePageRequest } from '@/kit/pager';
import { SearchBox } from '@/kit/search-box';
import { TwoLines } from '@/kit/two-lines';
import { UrlSelect } from '@/kit/url-select';
import { useUrlState } from '@/kit/url-state';
import { ViewLink } from '@/kit/view-link';
import { actionInWords, detailInWords, TOPICS } from './audit-words';
import { StudentFilter } from './student-filter';

// It asks for no student's name, or reading the log would add to the log.
const AUDIT_LOG = graphql(`
  query AuditLog(
    $filter: AuditEventFilter
    $first: Int
    $after: String
    $last: Int
    $before: String
  ) {
    auditEvents(filter: $filter, first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        at
        action
        actorName
        byToken
        detail
        studentCount
        student {
          id
        }
        user {
          name
        }
      }
    }
  }
`);

const COLUMNS: DataColumn<AuditLogQuery['auditEvents']['nodes'][number]>[] = [
  { header: 'When', cell: ({ at }) => formatMoment(at) },
  {
    header: 'Who',
    cell: ({ actorName, byToken }) => (
      <TwoLines below={[byToken && 'API token']}>{actorName}</TwoLines>
    ),
  },
  {
    header: 'What',
    cell: ({ action, user, detail }) => (
      <TwoLines below={detailInWords(detail)}>
        {actionInWords(action)} {user?.name}
      </TwoLines>
    ),
  },
  {
    header: 'Students',
    optional: true,
    numeric: true,
    cell: ({ student, studentCount }) =>
      student ? (
        <ViewLink section="students" id={student.id}>
          1 student
        </ViewLink>
      ) : studentCount > 0 ? (
        formatCount(studentCount, 'student')
      ) : (
        NO_VALUE
      ),
  },
];

const TOPIC_CHOICES = {
  '': 'Any event',
  ...Object.fromEntries(Object.keys(TOPICS).map((topic) => [topic, topic])),
};

/** The start of a day in the reader's time zone, in which the log is shown. */
function startOf(day: string | null, daysLater = 0): string | null {
  const moment = new Date(`${day}T00:00`);
  moment.setDate(moment.getDate() + daysLater);
  return moment.toJSON();
}

export function AuditPage(): ReactNode {
  const [params, update] = useUrlState();
  const filter = {
    studentId: params.get('studentId'),
    actor: params.get('search'),
    actions: Object.entries(TOPICS).find(([topic]) => topic === params.get('topic'))?.[1],
    from: startOf(params.get('from')),
    until: startOf(params.get('to'), 1),
  };
  const query = useApi(AUDIT_LOG, { filter, ...usePageRequest() }, { keepPrevious: true });
  return (
    <Page
      title="Audit log"
      description="Who saw or exported student records, who signed in, and who changed what."
    >
      <Panel flush>
        <Group p="md" pb="xs" gap="xs" role="search" align="flex-end">
          <SearchBox label="Search by person or token" />
          <StudentFilter />
          <UrlSelect
            name="topic"
            aria-label="Kind of event"
            flex="1 1 150px"
            choices={TOPIC_CHOICES}
          />
          <Group gap="xs" grow flex="1 1 300px">
            {Object.entries({ from: 'From', to: 'To' }).map(([key, label]) => (
              <TextInput
                key={key}
                type="date"
                label={label}
                defaultValue={params.get(key) ?? ''}
                onChange={({ target }) => update({ [key]: target.value, ...FIRST_PAGE })}
              />
            ))}
          </Group>
        </Group>
        <PagedTable
          query={query}
          select={({ auditEvents }) => auditEvents}
          columns={COLUMNS}
          noun="event"
          empty={<NoMatch plural="events" />}
        />
      </Panel>
    </Page>
  );
}
