'use client';

import { Button } from '@mantine/core';
import { ShieldCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { FlagListQuery } from '@/generated/graphql';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { formatDay, formatProbability, NO_VALUE, studentLabel } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { Pager, usePageRequest } from '@/kit/pager';
import { Empty, Loaded } from '@/kit/states';
import { useUrlState } from '@/kit/url-state';
import { ViewLink } from '@/kit/view-link';
import { StatusBadge, StrengthBadge, USE_LABELS } from './flag-labels';

const FLAG_LIST = graphql(`
  query FlagList($filter: FlagFilter, $first: Int, $after: String, $last: Int, $before: String) {
    flags(filter: $filter, first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        use
        status
        strength
        supported
        posterior
        occurredOn
        student {
          name
          externalId
        }
        school {
          name
        }
        test {
          name
        }
        lesson {
          name
        }
      }
    }
  }
`);

const COLUMNS: DataColumn<FlagListQuery['flags']['nodes'][number]>[] = [
  {
    header: 'Student',
    cell: ({ id, student }) => (
      <ViewLink section="flags" id={id}>
        {studentLabel(student)}
      </ViewLink>
    ),
  },
  { header: 'School', cell: ({ school }) => school?.name ?? NO_VALUE },
  { header: 'Test or lesson', cell: ({ test, lesson }) => (test ?? lesson)?.name },
  { header: 'Reason', cell: ({ use }) => USE_LABELS[use] },
  { header: 'Evidence', cell: (flag) => <StrengthBadge {...flag} /> },
  { header: 'Probability', numeric: true, cell: ({ posterior }) => formatProbability(posterior) },
  { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  { header: 'Date', cell: ({ occurredOn }) => formatDay(occurredOn) },
];

export function FlagListPage(): ReactNode {
  const [params] = useUrlState();
  const query = useApi(
    FLAG_LIST,
    { filter: { runId: params.get('runId') }, ...usePageRequest() },
    { keepPrevious: true },
  );
  return (
    <Page
      title="Flags"
      description="A flag is evidence for a person to review. It is never a verdict."
    >
      <Panel flush>
        <Loaded query={query}>
          {({ flags }) =>
            flags.totalCount === 0 ? (
              <Empty
                icon={ShieldCheck}
                title="Nobody is flagged"
                action={
                  <Button component={Link} href="/runs" variant="default">
                    See runs
                  </Button>
                }
              >
                Each run still ranks its students by the strength of the evidence.
              </Empty>
            ) : (
              <>
                <DataTable
                  label="Flags"
                  columns={COLUMNS}
                  rows={flags.nodes}
                  rowKey={({ id }) => id}
                />
                <Pager connection={flags} noun="flag" />
              </>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
