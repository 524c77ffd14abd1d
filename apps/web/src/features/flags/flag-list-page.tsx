'use client';

import { ShieldCheck } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { FlagOrder } from '@/generated/graphql';
import { LinkButton } from '@/kit/link-button';
import { NoMatch } from '@/kit/no-match';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { Empty } from '@/kit/states';
import { useUrlState } from '@/kit/url-state';
import { useMay } from '@/shell/viewer';
import { BulkActions } from '../review/bulk-actions';
import { ExportMenu } from './export-menu';
import { FLAG_COLUMNS } from './flag-columns';
import { filterIn, rememberFlagList } from './flag-filter';
import { FlagToolbar } from './flag-toolbar';
import { useSelection } from './selection';

const FLAG_LIST = graphql(`
  query FlagList(
    $filter: FlagFilter
    $orderBy: FlagOrder! = STRONGEST
    $first: Int
    $after: String
    $last: Int
    $before: String
  ) {
    flags(
      filter: $filter
      orderBy: $orderBy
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
        ...FlagRow
      }
    }
  }
`);

export function FlagListPage(): ReactNode {
  const may = useMay();
  const [params] = useUrlState();
  const filter = filterIn(params);
  const orderBy = (params.get('orderBy') ?? undefined) as FlagOrder | undefined;
  const query = useApi(FLAG_LIST, { filter, orderBy, ...usePageRequest() }, { keepPrevious: true });
  const selection = useSelection(query.data?.flags.nodes ?? [], JSON.stringify(filter));
  useEffect(() => rememberFlagList(params), [params]);
  const empty =
    Object.keys(filter).length > 0 ? (
      <NoMatch plural="flags" action={<LinkButton href="/flags">Clear the filters</LinkButton>} />
    ) : (
      <Empty
        icon={ShieldCheck}
        title="Nobody is flagged"
        action={may('runs:read') && <LinkButton href="/runs">See runs</LinkButton>}
      >
        Flags appear here when a test or a tutor log has been analysed and someone’s work stands
        out.
      </Empty>
    );
  return (
    <Page
      title="Flags"
      description="A flag is evidence for a person to review. It is never a verdict."
      actions={<ExportMenu filter={filter} count={query.data?.flags.totalCount ?? 0} />}
    >
      <Panel flush>
        <FlagToolbar />
        <PagedTable
          query={query}
          select={({ flags }) => flags}
          columns={[
            ...(may('flags:review') ? [selection.column] : []),
            ...Object.values(FLAG_COLUMNS),
          ]}
          noun="flag"
          empty={empty}
        />
      </Panel>
      <BulkActions flags={selection.selected} onDone={selection.clear} />
    </Page>
  );
}
