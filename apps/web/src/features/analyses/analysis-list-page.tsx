'use client';

import { Microscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { AnalysisListQuery } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatMoment } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { Empty } from '@/kit/states';
import { TwoLines } from '@/kit/two-lines';
import { ViewLink } from '@/kit/view-link';
import { useMay } from '@/shell/viewer';

const ANALYSIS_LIST = graphql(`
  query AnalysisList($first: Int, $after: String, $last: Int, $before: String) {
    analyses(first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        name
        description
        method {
          title
        }
        versions {
          version
          createdAt
        }
      }
    }
  }
`);

const COLUMNS: DataColumn<AnalysisListQuery['analyses']['nodes'][number]>[] = [
  {
    header: 'Analysis',
    cell: ({ id, name, description }) => (
      <TwoLines below={[description]}>
        {' '}
        <ViewLink section="analyses" id={id}>
          {name}
        </ViewLink>
      </TwoLines>
    ),
  },
  { header: 'Kind', cell: ({ method }) => method.title },
  { header: 'Version', numeric: true, cell: ({ versions }) => versions[0].version },
  { header: 'Settings saved', cell: ({ versions }) => formatMoment(versions[0].createdAt) },
];

export function AnalysisListPage(): ReactNode {
  const query = useApi(ANALYSIS_LIST, usePageRequest(), { keepPrevious: true });
  return (
    <Page
      title="Analyses"
      description="Define an analysis once, then run it over cohorts and compare them. These runs raise no flags."
      actions={
        useMay()('research:define') && (
          <LinkButton href="/analyses/new" variant="filled">
            New analysis
          </LinkButton>
        )
      }
    >
      <Panel flush>
        <PagedTable
          query={query}
          select={({ analyses }) => analyses}
          columns={COLUMNS}
          noun="analysis"
          plural="analyses"
          empty={
            <Empty icon={Microscope} title="No analysis is stored yet">
              Choose a kind and its settings. Each change of settings is kept as a version.
            </Empty>
          }
        />
      </Panel>
    </Page>
  );
}
