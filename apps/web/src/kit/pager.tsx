import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { PagerInfoFragment } from '@/generated/graphql';
import { formatCount } from './format';
import { PreviousNext } from './previous-next';
import { TableFoot } from './table-foot';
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
    <TableFoot note={formatCount(totalCount, noun, plural)}>
      <PreviousNext
        previous={
          pageInfo.hasPreviousPage && (() => update({ before: pageInfo.startCursor, after: null }))
        }
        next={pageInfo.hasNextPage && (() => update({ after: pageInfo.endCursor, before: null }))}
      />
    </TableFoot>
  );
}
