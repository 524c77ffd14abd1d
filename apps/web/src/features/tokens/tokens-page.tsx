'use client';

import { Button, Text, VisuallyHidden } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { ApiTokenStatus, TokensQuery } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatMoment, humanise } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { ToneBadge, type Tone } from '@/kit/tone';
import { TwoLines } from '@/kit/two-lines';
import { NewTokenDialog, RevokeButton } from './token-dialogs';

const TOKENS = graphql(`
  query Tokens($first: Int, $after: String, $last: Int, $before: String) {
    apiTokens(first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        name
        role
        status
        createdAt
        lastUsedAt
        expiresAt
        owner {
          name
        }
      }
    }
  }
`);

const STATUS_TONES: Record<ApiTokenStatus, Tone> = {
  ACTIVE: 'good',
  SUSPENDED: 'caution',
  EXPIRED: 'neutral',
  REVOKED: 'neutral',
};

const momentOrNever = (moment?: string | null): string => (moment ? formatMoment(moment) : 'Never');

const COLUMNS: DataColumn<TokensQuery['apiTokens']['nodes'][number]>[] = [
  {
    header: 'Token',
    cell: ({ name, owner, createdAt }) => (
      <TwoLines below={[`Made ${formatMoment(createdAt)}`, owner?.name]}>
        <Text inherit fw={540}>
          {name}
        </Text>
      </TwoLines>
    ),
  },
  { header: 'Role', optional: true, cell: ({ role }) => humanise(role) },
  { header: 'Last used', optional: true, cell: ({ lastUsedAt }) => momentOrNever(lastUsedAt) },
  { header: 'Expires', optional: true, cell: ({ expiresAt }) => momentOrNever(expiresAt) },
  {
    header: 'Status',
    cell: ({ status }) => <ToneBadge tone={STATUS_TONES[status]}>{humanise(status)}</ToneBadge>,
  },
  {
    header: 'Actions',
    heading: <VisuallyHidden>Actions</VisuallyHidden>,
    numeric: true,
    cell: ({ id, name, status }) =>
      ['ACTIVE', 'SUSPENDED'].includes(status) && <RevokeButton id={id} name={name} />,
  },
];

/** The list is never empty: the first start makes a token. */
export function TokensPage(): ReactNode {
  const [creating, { open, close }] = useDisclosure();
  const query = useApi(TOKENS, usePageRequest(), { keepPrevious: true });
  return (
    <Page
      title="API tokens"
      description="A token lets a program use Earnest. It is suspended while the person who made it is disabled, or no longer has the role that it needs."
      actions={
        query.data && (
          <Button leftSection={<Plus size={16} aria-hidden />} onClick={open}>
            New token
          </Button>
        )
      }
    >
      <Panel flush>
        <PagedTable
          query={query}
          select={({ apiTokens }) => apiTokens}
          columns={COLUMNS}
          noun="token"
          empty={null}
        />
      </Panel>
      {creating && <NewTokenDialog onClose={close} />}
    </Page>
  );
}
