'use client';

import { Database } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { DatasetListQuery } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatDay, formatMoment, formatNumber } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { TwoLines } from '@/kit/two-lines';
import { ViewLink } from '@/kit/view-link';
import { useMay } from '@/shell/viewer';
import { NothingImported } from '../overview/nothing-imported';
import { DatasetStatusBadge, isImporting, KIND_LABELS } from './dataset-labels';

const DATASET_LIST = graphql(`
  query DatasetList($first: Int, $after: String, $last: Int, $before: String) {
    datasets(first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        name
        kind
        takenOn
        status
        recordCount
        createdAt
        createdBy
      }
    }
  }
`);

const COLUMNS: DataColumn<DatasetListQuery['datasets']['nodes'][number]>[] = [
  {
    header: 'Name',
    cell: ({ id, name, kind, takenOn }) => (
      <TwoLines below={[KIND_LABELS[kind], formatDay(takenOn)]}>
        <ViewLink section="datasets" id={id}>
          {name}
        </ViewLink>
      </TwoLines>
    ),
  },
  { header: 'Status', cell: ({ status }) => <DatasetStatusBadge status={status} /> },
  {
    header: 'Records',
    numeric: true,
    cell: ({ recordCount }) => formatNumber(recordCount || null),
  },
  { header: 'Sent by', optional: true, cell: ({ createdBy }) => createdBy },
  { header: 'Sent', optional: true, cell: ({ createdAt }) => formatMoment(createdAt) },
];

export function DatasetListPage(): ReactNode {
  const query = useApi(DATASET_LIST, usePageRequest(), {
    keepPrevious: true,
    pollWhile: ({ datasets }) => datasets.nodes.some(isImporting),
  });
  const importButton = useMay()('data:import') && (
    <LinkButton variant="filled" href="/import">
      Import files
    </LinkButton>
  );
  return (
    <Page
      title="Datasets"
      description="Every import, with how its files were read."
      actions={importButton}
    >
      <Panel flush>
        <PagedTable
          query={query}
          select={({ datasets }) => datasets}
          columns={COLUMNS}
          noun="dataset"
          empty={
            <NothingImported icon={Database} plural="datasets">
              Exams, tutor logs and rosters appear here once they are sent.
            </NothingImported>
          }
        />
      </Panel>
    </Page>
  );
}
