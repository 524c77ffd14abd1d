'use client';

import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { RunListQuery } from '@/generated/graphql';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { formatMoment, formatNumber } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { Pager, usePageRequest } from '@/kit/pager';
import { Empty, Loaded } from '@/kit/states';
import { ViewLink } from '@/kit/view-link';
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
        resultCount
        flaggedCount
        createdAt
        method {
          title
        }
        dataset {
          name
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
    header: 'Data',
    cell: ({ id, dataset, cohort }) => (
      <ViewLink section="runs" id={id}>
        {dataset?.name ?? 'Simulated data'}
        {cohort && ` · ${cohort.name}`}
      </ViewLink>
    ),
  },
  { header: 'Analysis', cell: ({ method }) => method.title },
  { header: 'Status', cell: ({ status }) => <RunStatusBadge status={status} /> },
  {
    header: 'Results',
    numeric: true,
    cell: ({ resultCount }) => formatNumber(resultCount || null),
  },
  {
    header: 'Flagged',
    numeric: true,
    cell: ({ resultCount, flaggedCount }) => formatNumber(resultCount ? flaggedCount : null),
  },
  { header: 'Started', cell: ({ createdAt }) => formatMoment(createdAt) },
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
        <Loaded query={query}>
          {({ runs }) =>
            runs.totalCount === 0 ? (
              <Empty icon={Activity} title="Nothing has been analysed yet">
                A run starts when an exam or a tutor log is imported.
              </Empty>
            ) : (
              <>
                <DataTable
                  label="Runs"
                  columns={COLUMNS}
                  rows={runs.nodes}
                  rowKey={({ id }) => id}
                />
                <Pager connection={runs} noun="run" />
              </>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
