'use client';

import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { Page, Panel } from '@/kit/page';
import { Detail } from '@/kit/states';
import { useViewedId, viewHref } from '@/kit/url-state';
import { FlagsPanel } from '../flags/flags-panel';
import { RateHeadlines } from '../overview/rate-headlines';
import { SubjectPanels } from '../overview/subject-panels';
import { StudentTable } from '../students/student-table';

const CLASS = graphql(`
  query Class($id: ID!) {
    class(id: $id) {
      id
      name
      school {
        id
        name
      }
    }
  }
`);

export function ClassPage(): ReactNode {
  return (
    <Detail noun="class" query={useApi(CLASS, { id: useViewedId() })} select={(data) => data.class}>
      {({ id: classId, name, school }) => (
        <Page
          title={name}
          description="In a group the size of a class, one flag moves the rate a long way."
          back={school ? { href: viewHref('schools', school.id), label: school.name } : undefined}
        >
          <RateHeadlines filter={{ classId }} />
          <FlagsPanel filter={{ classId }} />
          <SubjectPanels filter={{ classId }} />
          <Panel flush title="Students">
            <StudentTable classId={classId} />
          </Panel>
        </Page>
      )}
    </Detail>
  );
}
