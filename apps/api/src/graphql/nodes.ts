import type { ObjectRef } from '@pothos/core';
import type { Caller } from '@earnest/domain/access';
import { builder, type Types } from './builder';
import type { Context } from './context';

/** A resolver may return a row, or just its id: ids are loaded together, through the caller's access rules. */
export type NodeRef<Row> = ReturnType<
  typeof builder.loadableNodeRef<Row & object, number, number, number>
>;

const LARGEST_ID = 2 ** 31 - 1;

/** An id that is not ours becomes 0, which matches nothing. */
export function parseId(text: string): number {
  return /^\d+$/.test(text) && Number(text) <= LARGEST_ID ? Number(text) : 0;
}

/** A type that `node(id:)` can fetch. Add its fields with `builder.objectFields`. */
export function nodeType<Row extends { id: number }>(
  name: string,
  description: string,
  load: (caller: Caller, ids: readonly number[]) => Promise<Row[]>,
): NodeRef<Row> {
  const ref = builder.loadableNodeRef<Row, number, number, number>(name, {
    id: { resolve: (row) => row.id, parse: parseId },
    load: (ids, { caller }: Context) => load(caller, ids),
    sort: (row) => row.id,
  });
  ref.implement({ description });
  return ref;
}

/** Adds a root field that fetches one thing of a known type. */
export function addLookup<Row>(name: string, type: ObjectRef<Types, Row | number, Row>): void {
  builder.queryField(name, (t) =>
    t.field({
      type,
      nullable: true,
      description: `One ${name} by its id, or null if there is none that you may see.`,
      args: { id: t.arg.globalID({ required: true, description: `The ${name}'s id.` }) },
      resolve: (_, { id }) => (id.typename === type.name ? parseId(id.id) : null) as never,
    }),
  );
}
