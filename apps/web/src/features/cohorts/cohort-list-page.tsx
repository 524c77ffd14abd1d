'use client';

import { Group } from '@mantine/core';
import { Group as CohortIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { CohortSummaryFragment } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatMoment } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { Empty } from '@/kit/states';
import { ToneBadge } from '@/kit/tone';
import { ViewLink } from '@/kit/view-link';
import { useMay } from '@/shell/viewer';
import { conditionsOf, sizeLabel } from './cohort-labels';

const COHORT_LIST = graphql(`
  query CohortList($first: Int, $after: String, $last: Int, $before: String) {
    cohorts(first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        ...CohortSummary
      }
    }
  }
`);

const COLUMNS: DataColumn<CohortSummaryFragment>[] = [
  {
    header: 'Cohort',
    cell: ({ id, name, restricted }) => (
      <Group gap="xs">
        <ViewLink section="cohorts" id={id}>
          {name}
        </ViewLink>
        {restricted && <ToneBadge tone="neutral">Hidden from researchers</ToneBadge>}
      </Group>
    ),
  },
  {
    header: 'Who is in it',
    cell: (cohort) =>
      conditionsOf(cohort)
        .map(({ label, value }) => `${label}: ${value}`)
        .join(' · '),
  },
  { header: 'Students', numeric: true, cell: ({ size }) => sizeLabel(size) },
  { header: 'Saved', cell: ({ createdAt }) => formatMoment(createdAt) },
];

export function CohortListPage(): ReactNode {
  const may = useMay();
  const query = useApi(COHORT_LIST, usePageRequest(), { keepPrevious: true });
  return (
    <Page
      title="Cohorts"
      description="Groups of 10 or more students to run an analysis over and compare."
      actions={
        <>
          {may('installation:manage') && (
            <LinkButton href="/cohorts/attributes">What researchers may use</LinkButton>
          )}
          {may('research:define') && (
            <LinkButton href="/cohorts/new" variant="filled">
              New cohort
            </LinkButton>
          )}
        </>
      }
    >
      <Panel flush>
        <PagedTable
          query={query}
          select={({ cohorts }) => cohorts}
          columns={COLUMNS}
          noun="cohort"
          empty={
            <Empty icon={CohortIcon} title="There are no cohorts yet">
              Save a filter on school, class, grade or year, or a list of students.
            </Empty>
          }
        />
      </Panel>
    </Page>
  );
}
