import { isStorable, RequestError } from '../access';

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

type Direction = 'asc' | 'desc';
type KeyValue = string | number;

/** A field that is never null, such as `sortKey` or `student.pseudonym`. The keys together must be unique. */
export interface SortKey {
  path: string;
  direction: Direction;
  type: 'int' | 'float' | 'text' | 'date';
}

export const OLDEST_FIRST: SortKey[] = [{ path: 'id', direction: 'asc', type: 'int' }];
export const NEWEST_FIRST: SortKey[] = [{ path: 'id', direction: 'desc', type: 'int' }];
export const BY_NAME: SortKey[] = [
  { path: 'name', direction: 'asc', type: 'text' },
  ...OLDEST_FIRST,
];

export interface PageSource<Row, Where> {
  where: Where;
  order: readonly SortKey[];
  find(query: { where: Where; orderBy: object[]; take: number }): Promise<Row[]>;
  count(query: { where: Where }): Promise<number>;
}

/** Keyset paging: a cursor holds the sort keys of its row, so it is stable and the last page is as fast as the first. */
export async function paginate<Row, Where extends object>(
  request: PageRequest,
  source: PageSource<Row, Where>,
): Promise<Page<Row>> {
  const { first, after, last, before } = request;
  const size = first ?? last ?? DEFAULT_PAGE;
  if (size < 0 || size > LARGEST_PAGE || (first != null && last != null)) {
    throw new RequestError('INVALID', `Give either "first" or "last", from 0 to ${LARGEST_PAGE}.`);
  }
  const backwards = last != null;
  const reversed = source.order.map((key): SortKey => ({
    ...key,
    direction: key.direction === 'asc' ? 'desc' : 'asc',
  }));
  const bounds = [
    ...(after ? [beyond(source.order, after)] : []),
    ...(before ? [beyond(reversed, before)] : []),
  ];
  const found = await source.find({
    where: { AND: [source.where, ...bounds] } as Where,
    orderBy: (backwards ? reversed : source.order).map(({ path, direction }) =>
      nest(path, direction),
    ),
    take: size + 1,
  });
  const rows = found.slice(0, size);
  const edges = (backwards ? rows.reverse() : rows).map((node) => ({
    node,
    cursor: cursorOf(node, source.order),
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
    countAll: () => source.count({ where: source.where }),
  };
}

function cursorOf(row: unknown, order: readonly SortKey[]): string {
  const values = order.map(({ path }) =>
    path.split('.').reduce((value, name) => (value as Record<string, unknown>)[name], row),
  );
  return Buffer.from(JSON.stringify(values)).toString('base64url');
}

/** Written as a ≥ x and (a > x or …), whose first part an index can seek to. */
function beyond(order: readonly SortKey[], cursor: string): object {
  const values = readCursor(cursor, order);
  return order.reduceRight<object | undefined>((rest, { path, direction }, at) => {
    const [past, from] = direction === 'asc' ? ['gt', 'gte'] : ['lt', 'lte'];
    const strictly = nest(path, { [past]: values[at] });
    return rest
      ? { AND: [nest(path, { [from]: values[at] }), { OR: [strictly, rest] }] }
      : strictly;
  }, undefined) as object;
}

const IS_KEY: Record<SortKey['type'], (value: unknown) => boolean> = {
  int: (value) => typeof value === 'number' && value === (value | 0),
  float: (value) => Number.isFinite(value),
  text: (value) => typeof value === 'string' && isStorable(value),
  date: (value) => /^[1-9]\d{3}-/.test(String(value)) && new Date(String(value)).toJSON() === value,
};

function readCursor(cursor: string, order: readonly SortKey[]): KeyValue[] {
  try {
    const values = JSON.parse(Buffer.from(cursor, 'base64url').toString()) as KeyValue[];
    if (values.length === order.length && order.every(({ type }, at) => IS_KEY[type](values[at])))
      return values;
  } catch {
    // Reported below, like any other cursor that is not ours.
  }
  throw new RequestError(
    'INVALID',
    'This cursor is not from this list in this order. Start again without it.',
  );
}

function nest(path: string, value: unknown): object {
  return path.split('.').reduceRight((inner, name) => ({ [name]: inner }), value) as object;
}

/** A search for the text as typed: `%` and `_` are not wildcards. */
export function containing(text: string): { contains: string; mode: 'insensitive' } {
  return { contains: text.trim().replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' };
}
