import type { KeyValue, SortKey } from './cursors';
import { pageOf, planPage, type Page, type PageRequest } from './page';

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
  const plan = planPage(request, source.order);
  const { size, backwards, after, before } = plan;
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
  return pageOf(found, plan, () => source.count({ where: source.where }));
}

/** Written as a ≥ x and (a > x or …), whose first part an index can seek to. */
function beyond(order: readonly SortKey[], values: readonly KeyValue[]): object {
  return order.reduceRight<object | undefined>((rest, { path, direction }, at) => {
    const [past, from] = direction === 'asc' ? ['gt', 'gte'] : ['lt', 'lte'];
    const strictly = nest(path, { [past]: values[at] });
    return rest
      ? { AND: [nest(path, { [from]: values[at] }), { OR: [strictly, rest] }] }
      : strictly;
  }, undefined) as object;
}

function nest(path: string, value: unknown): object {
  return path.split('.').reduceRight((inner, name) => ({ [name]: inner }), value) as object;
}

/** A search for the text as typed: `%` and `_` are not wildcards. */
export function containing(text: string): { contains: string; mode: 'insensitive' } {
  return { contains: text.trim().replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' };
}
