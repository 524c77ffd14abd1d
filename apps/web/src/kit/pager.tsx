import { Button, Group, Text } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { PagerInfoFragment } from '@/generated/graphql';
import { formatCount } from './format';
import { useUrlState } from './url-state';

graphql(`
  fragment PagerInfo on PageInfo {
    hasNextPage
    hasPreviousPage
    startCursor
    endCursor
  }
`);

const PAGE_SIZE = 25;

/** Merge this into a change of filter or order, which makes the cursors meaningless. */
export const FIRST_PAGE = { after: null, before: null };

/** The paging variables for the page that the URL names. */
export function usePageRequest(): {
  first?: number;
  after?: string | null;
  last?: number;
  before?: string;
} {
  const [params] = useUrlState();
  const before = params.get('before');
  return before ? { last: PAGE_SIZE, before } : { first: PAGE_SIZE, after: params.get('after') };
}

interface PagerProps {
  connection: { totalCount: number; pageInfo: PagerInfoFragment };
  noun: string;
  plural?: string;
}

export function Pager({
  connection: { totalCount, pageInfo },
  noun,
  plural,
}: PagerProps): ReactNode {
  const [, update] = useUrlState();
  return (
    <Group
      justify="space-between"
      px="md"
      py="xs"
      mih={50}
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <Text size="sm" c="dimmed" role="status">
        {formatCount(totalCount, noun, plural)}
      </Text>
      {(pageInfo.hasPreviousPage || pageInfo.hasNextPage) && (
        <Group gap="xs">
          <Button
            size="xs"
            variant="default"
            leftSection={<ChevronLeft size={14} aria-hidden />}
            disabled={!pageInfo.hasPreviousPage}
            onClick={() => update({ before: pageInfo.startCursor, after: null })}
          >
            Previous
          </Button>
          <Button
            size="xs"
            variant="default"
            rightSection={<ChevronRight size={14} aria-hidden />}
            disabled={!pageInfo.hasNextPage}
            onClick={() => update({ after: pageInfo.endCursor, before: null })}
          >
            Next
          </Button>
        </Group>
      )}
    </Group>
  );
}
