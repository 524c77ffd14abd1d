import { RequestError } from '../access';
import { cursorOf, readCursor, type KeyValue, type SortKey } from './cursors';

export const LARGEST_PAGE = 1000;
export const DEFAULT_PAGE = 50;

export interface PageRequest {
  first?: number | null;
  after?: string | null;
  last?: number | null;
  before?: string | null;
}

export interface Page<Row> {
  edges: { cursor: string; node: Row }[];
  pageInfo: {
    hasNextPage: boolean;
    hasPreviousPage: boolean;
    startCursor: string | null;
    endCursor: string | null;
  };
  /** Counted only if asked for. */
  countAll(): Promise<number>;
}

/** A request for a page, checked and with its cursors read. */
export interface PagePlan {
  order: readonly SortKey[];
  size: number;
  backwards: boolean;
  after?: KeyValue[];
  before?: KeyValue[];
}

export function planPage(
  { first, after, last, before }: PageRequest,
  order: readonly SortKey[],
): PagePlan {
  const size = first ?? last ?? DEFAULT_PAGE;
  if (size < 0 || size > LARGEST_PAGE || (first != null && last != null)) {
    throw new RequestError('INVALID', `Give either "first" or "last", from 0 to ${LARGEST_PAGE}.`);
  }
  return {
    order,
    size,
    backwards: last != null,
    after: after ? readCursor(after, order) : undefined,
    before: before ? readCursor(before, order) : undefined,
  };
}

/** `found` comes in the direction of paging, with one row more than the page if there is one. */
export function pageOf<Row>(
  found: readonly Row[],
  { order, size, backwards, after, before }: PagePlan,
  countAll: () => Promise<number>,
): Page<Row> {
  const rows = found.slice(0, size);
  const edges = (backwards ? rows.reverse() : rows).map((node) => ({
    node,
    cursor: cursorOf(node, order),
  }));
  const more = found.length > size;
  return {
    edges,
    pageInfo: {
      hasNextPage: backwards ? !!before : more,
      hasPreviousPage: backwards ? more : !!after,
      startCursor: edges[0]?.cursor ?? null,
      endCursor: edges.at(-1)?.cursor ?? null,
    },
    countAll,
  };
}
