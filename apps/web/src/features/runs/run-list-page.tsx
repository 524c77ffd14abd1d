'use client';

import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { RunListQuery } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatDay, formatMoment, formatNumber } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { TwoLines } from '@/kit/two-lines';
import { ViewLink } from '@/kit/view-link';
import { NothingImported } from '../overview/nothing-imported';
import { NewRunButton } from './new-run-button';
import { isUnfinished, RunStatusBadge } from './run-status';

const RUN_LIST = graphql(`
  query RunList($first: Int, $after: String, $last: Int, $before: String) {
    runs(first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        status
        research
        resultCount
        flaggedCount
        createdAt
        method {
          title
        }
        dataset {
          name
          takenOn
        }
        cohort {
          name
        }
      }
    }
  }
`);

const COLUMNS: DataColumn<RunListQuery['runs']['nodes'][number]>[] = [
  {
    header: 'Run',
    cell: ({ id, method, research, dataset, cohort }) => (
      <TwoLines
        below={[
          method.title,
          dataset && formatDay(dataset.takenOn),
          cohort?.name,
          research && 'research only',
        ]}
      >
        <ViewLink section="runs" id={id}>
          {dataset?.name ?? 'Simulated data'}
        </ViewLink>
      </TwoLines>
    ),
  },
  { header: 'Status', cell: ({ status }) => <RunStatusBadge status={status} /> },
  {
    header: 'Results',
    optional: true,
    numeric: true,
    cell: ({ resultCount }) => formatNumber(resultCount || null),
  },
  {
    header: 'Flagged',
    numeric: true,
    cell: ({ resultCount, flaggedCount }) => formatNumber(resultCount ? flaggedCount : null),
  },
  { header: 'Started', optional: true, cell: ({ createdAt }) => formatMoment(createdAt) },
];

export function RunListPage(): ReactNode {
  const query = useApi(RUN_LIST, usePageRequest(), {
    keepPrevious: true,
    pollWhile: ({ runs }) => runs.nodes.some(isUnfinished),
  });
  return (
    <Page
      title="Runs"
      description="Each run is one analysis of one set of data, kept with its settings."
      actions={<NewRunButton />}
    >
      <Panel flush>
        <PagedTable
          query={query}
          select={({ runs }) => runs}
          columns={COLUMNS}
          noun="run"
          empty={
            <NothingImported icon={Activity} plural="runs">
              A run starts when an exam or a tutor log is imported.
            </NothingImported>
          }
        />
      </Panel>
    </Page>
  );
}
