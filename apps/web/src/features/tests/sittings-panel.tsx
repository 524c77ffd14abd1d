import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { formatDay, formatMoment, formatNumber } from '@/kit/format';
import { Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { Empty } from '@/kit/states';
import { ViewLink } from '@/kit/view-link';

const TEST_DATASETS = graphql(`
  query TestDatasets($testId: ID, $first: Int, $after: String, $last: Int, $before: String) {
    datasets(
      filter: { testId: $testId }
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
        takenOn
        recordCount
        createdAt
      }
    }
  }
`);

export function SittingsPanel({ testId }: { testId: string }): ReactNode {
  return (
    <Panel
      flush
      title="Imports"
      description="Each leads to its runs, which rank every student, flagged or not."
    >
      <PagedTable
        query={useApi(TEST_DATASETS, { testId, ...usePageRequest() }, { keepPrevious: true })}
        select={({ datasets }) => datasets}
        noun="import"
        empty={<Empty icon={ClipboardList} title="No imports" />}
        columns={[
          {
            header: 'Taken on',
            cell: ({ id, takenOn }) => (
              <ViewLink section="datasets" id={id}>
                {formatDay(takenOn)}
              </ViewLink>
            ),
          },
          { header: 'Imported', cell: ({ createdAt }) => formatMoment(createdAt) },
          {
            header: 'Students',
            numeric: true,
            cell: ({ recordCount }) => formatNumber(recordCount),
          },
        ]}
      />
    </Panel>
  );
}
