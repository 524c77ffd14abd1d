import { Group } from '@mantine/core';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { StudentListQuery } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { NO_VALUE, studentLabel } from '@/kit/format';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { SearchBox } from '@/kit/search-box';
import { ToneBadge } from '@/kit/tone';
import { useUrlState } from '@/kit/url-state';
import { ViewLink } from '@/kit/view-link';
import { NothingImported } from '../overview/nothing-imported';

const STUDENT_LIST = graphql(`
  query StudentList(
    $filter: StudentFilter
    $first: Int
    $after: String
    $last: Int
    $before: String
  ) {
    students(filter: $filter, first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        name
        externalId
        active
        school {
          id
          name
        }
      }
    }
  }
`);

const COLUMNS: DataColumn<StudentListQuery['students']['nodes'][number]>[] = [
  {
    header: 'Student',
    cell: (student) => (
      <Group gap="xs">
        <ViewLink section="students" id={student.id}>
          {studentLabel(student)}
        </ViewLink>
        {!student.active && <ToneBadge tone="neutral">Left</ToneBadge>}
      </Group>
    ),
  },
  { header: 'ID', cell: ({ externalId }) => externalId },
  {
    header: 'School',
    cell: ({ school }) =>
      school ? (
        <ViewLink section="schools" id={school.id}>
          {school.name}
        </ViewLink>
      ) : (
        NO_VALUE
      ),
  },
];

export function StudentTable(filter: { schoolId?: string; classId?: string }): ReactNode {
  const [params] = useUrlState();
  const variables = { filter: { ...filter, search: params.get('search') }, ...usePageRequest() };
  return (
    <>
      <Group p="md" pb="xs">
        <SearchBox label="Search by name or ID" />
      </Group>
      <PagedTable
        query={useApi(STUDENT_LIST, variables, { keepPrevious: true })}
        select={({ students }) => students}
        columns={COLUMNS}
        noun="student"
        empty={
          <NothingImported icon={Users} plural="students">
            Students come from a roster, an exam or a tutor log.
          </NothingImported>
        }
      />
    </>
  );
}
