import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { PagerInfoFragment } from '@/generated/graphql';
import { DataTable, type DataColumn } from './data-table';
import { humanise } from './format';
import { Pager } from './pager';
import { Loaded } from './states';

interface PagedTableProps<Data, Row> {
  query: UseQueryResult<Data>;
  select: (
    data: Data,
  ) => { totalCount: number; pageInfo: PagerInfoFragment; nodes: Row[] } | undefined;
  columns: readonly DataColumn<Row>[];
  noun: string;
  plural?: string;
  empty: ReactNode;
}

/** One page of a connection, with its loading, failed and empty states. */
export function PagedTable<Data, Row extends { id: string }>({
  query,
  select,
  columns,
  noun,
  plural = `${noun}s`,
  empty,
}: PagedTableProps<Data, Row>): ReactNode {
  return (
    <Loaded query={query}>
      {(data) => {
        const connection = select(data);
        if (!connection?.totalCount) return empty;
        return (
          <div aria-busy={query.isPlaceholderData}>
            <DataTable
              label={humanise(plural)}
              columns={columns}
              rows={connection.nodes}
              rowKey={({ id }) => id}
            />
            <Pager connection={connection} noun={noun} plural={plural} />
          </div>
        );
      }}
    </Loaded>
  );
}
