'use client';

import type { ReactNode } from 'react';
import { Page, Panel } from '@/kit/page';
import { useUrlState, viewHref } from '@/kit/url-state';
import { StudentTable } from './student-table';

export function StudentListPage(): ReactNode {
  const [params] = useUrlState();
  const schoolId = params.get('schoolId') ?? undefined;
  return (
    <Page
      title="Students"
      description={`Everyone ${schoolId ? 'at this school' : 'in your records'}, flagged or not.`}
      back={schoolId ? { href: viewHref('schools', schoolId), label: 'School' } : undefined}
    >
      <Panel flush>
        <StudentTable schoolId={schoolId} />
      </Panel>
    </Page>
  );
}
