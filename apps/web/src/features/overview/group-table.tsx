import { Group } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { PagerInfoFragment, RateFragment } from '@/generated/graphql';
import { humanise } from '@/kit/format';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { SearchBox } from '@/kit/search-box';
import { useUrlState } from '@/kit/url-state';
import { ViewLink } from '@/kit/view-link';
import { rateColumns } from './rate-columns';

interface Groups {
  totalCount: number;
  pageInfo: PagerInfoFragment;
  nodes: { id: string; name: string; flagRates: RateFragment[] }[];
}

interface GroupTableProps {
  query: UseQueryResult<{ groups: Groups }>;
  noun: string;
  /** The plural, which is also their section of the dashboard. */
  section: string;
  empty: ReactNode;
}

export function useGroupRequest(): ReturnType<typeof usePageRequest> & { search: string | null } {
  const [params] = useUrlState();
  return { search: params.get('search'), ...usePageRequest() };
}

/** Schools, classes or tests by name, each with its rates. */
export function GroupTable({ query, noun, section, empty }: GroupTableProps): ReactNode {
  return (
    <>
      <Group p="md" pb="xs">
        <SearchBox label={`Search ${section}`} />
      </Group>
      <PagedTable
        query={query}
        select={({ groups }) => groups}
        columns={[
          {
            header: humanise(noun),
            cell: ({ id, name }) => (
              <ViewLink section={section} id={id}>
                {name}
              </ViewLink>
            ),
          },
          ...rateColumns(query.data?.groups.nodes),
        ]}
        noun={noun}
        plural={section}
        empty={empty}
      />
    </>
  );
}
