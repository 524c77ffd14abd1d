'use client';

import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { formatCount } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Page, Panel } from '@/kit/page';
import { Detail } from '@/kit/states';
import { useViewedId } from '@/kit/url-state';
import { FlagsPanel } from '../flags/flags-panel';
import { GroupTable, useGroupRequest } from '../overview/group-table';
import { NothingImported } from '../overview/nothing-imported';
import { RateHeadlines } from '../overview/rate-headlines';
import { SubjectPanels } from '../overview/subject-panels';

const SCHOOL = graphql(`
  query School($id: ID!) {
    school(id: $id) {
      id
      name
    }
    students(first: 0, filter: { schoolId: $id }) {
      totalCount
    }
  }
`);

const CLASS_LIST = graphql(`
  query ClassList(
    $schoolId: ID
    $search: String
    $first: Int
    $after: String
    $last: Int
    $before: String
  ) {
    groups: classes(
      schoolId: $schoolId
      search: $search
      first: $first
      after: $after
      last: $last
      before: $before
    ) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        name
        flagRates {
          ...Rate
        }
      }
    }
  }
`);

export function SchoolPage(): ReactNode {
  const schoolId = useViewedId();
  const classes = useApi(CLASS_LIST, { schoolId, ...useGroupRequest() }, { keepPrevious: true });
  return (
    <Detail
      noun="school"
      query={useApi(SCHOOL, { id: schoolId })}
      select={({ school, students }) => school && { ...school, students }}
    >
      {({ name, students }) => (
        <Page
          title={name}
          back={{ href: '/schools', label: 'Schools' }}
          actions={
            <LinkButton href={`/students?schoolId=${encodeURIComponent(schoolId)}`}>
              {formatCount(students.totalCount, 'student')}
            </LinkButton>
          }
        >
          <RateHeadlines filter={{ schoolId }} />
          <FlagsPanel filter={{ schoolId }} />
          <SubjectPanels filter={{ schoolId }} />
          <Panel flush title="Classes">
            <GroupTable
              query={classes}
              noun="class"
              section="classes"
              empty={
                <NothingImported icon={Users} plural="classes">
                  Classes come from a roster, or from a class column in your results.
                </NothingImported>
              }
            />
          </Panel>
        </Page>
      )}
    </Detail>
  );
}
