import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { FlagFilter, FlagRowFragment } from '@/generated/graphql';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { formatNumber } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Panel } from '@/kit/page';
import { Empty, Loaded } from '@/kit/states';
import { FLAG_COLUMNS } from './flag-columns';
import { flagsHref } from './flag-filter';

const STRONGEST_FLAGS = graphql(`
  query StrongestFlags($filter: FlagFilter, $first: Int) {
    flags(filter: $filter, first: $first) {
      totalCount
      nodes {
        ...FlagRow
      }
    }
  }
`);

interface FlagsPanelProps {
  filter: FlagFilter;
  title?: string;
  description?: string;
  first?: number;
  columns?: readonly DataColumn<FlagRowFragment>[];
  emptyTitle?: string;
}

/** The strongest few flags that match, with the way to the rest. */
export function FlagsPanel({
  filter,
  title = 'Flags',
  description = 'The strongest evidence first.',
  first = 8,
  columns = Object.values(FLAG_COLUMNS),
  emptyTitle = 'No flags',
}: FlagsPanelProps): ReactNode {
  const query = useApi(STRONGEST_FLAGS, { filter, first });
  const total = query.data?.flags.totalCount ?? 0;
  return (
    <Panel
      flush
      title={title}
      description={description}
      actions={
        total > 0 && (
          <LinkButton size="xs" href={flagsHref(filter)}>
            See all {formatNumber(total)}
          </LinkButton>
        )
      }
    >
      <Loaded query={query}>
        {({ flags }) =>
          total === 0 ? (
            <Empty icon={CircleCheck} title={emptyTitle} />
          ) : (
            <DataTable label={title} columns={columns} rows={flags.nodes} rowKey={({ id }) => id} />
          )
        }
      </Loaded>
    </Panel>
  );
}
