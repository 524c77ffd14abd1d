import type { ArgBuilder, ArgumentRef, ObjectRef } from '@pothos/core';
import { DEFAULT_PAGE, LARGEST_PAGE, type Page } from '@earnest/domain/paging';
import { builder, type Types } from './builder';

/** The Relay connection for a type. Make each once, beside the type. */
export function connectionOf<Shape, Row extends Shape>(
  type: ObjectRef<Types, Shape, Row>,
): ObjectRef<Types, Page<Row>> {
  const edge = builder.objectRef<Page<Row>['edges'][number]>(`${type.name}Edge`).implement({
    description: `One ${type.name} and its place in a list.`,
    fields: (t) => ({
      cursor: t.string({
        description: 'Pass this as `after` or `before` to go on from here.',
        resolve: ({ cursor }) => cursor,
      }),
      node: t.field({ type, description: 'The item.', resolve: ({ node }) => node as never }),
    }),
  });
  return builder.objectRef<Page<Row>>(`${type.name}Connection`).implement({
    description: `One page of a list of ${type.name}.`,
    fields: (t) => ({
      nodes: t.field({
        type: [type],
        description: 'The items on this page.',
        resolve: ({ edges }) => edges.map(({ node }) => node) as never,
      }),
      edges: t.field({
        type: [edge],
        description: 'The items with their cursors.',
        resolve: ({ edges }) => edges,
      }),
      pageInfo: t.field({
        type: builder.pageInfoRef(),
        description: 'Where this page lies.',
        resolve: ({ pageInfo }) => pageInfo,
      }),
      totalCount: t.int({
        description: 'The number of items in the whole list.',
        resolve: (page) => page.countAll(),
      }),
    }),
  });
}

type Argument<Value> = ArgumentRef<Types, Value | null | undefined>;

export function pageArguments(
  arg: ArgBuilder<Types>,
): Record<'first' | 'last', Argument<number>> & Record<'after' | 'before', Argument<string>> {
  return {
    first: arg.int({
      description: `How many items to take from the start, at most ${LARGEST_PAGE}. The default is ${DEFAULT_PAGE}.`,
    }),
    after: arg.string({ description: 'Start after this cursor.' }),
    last: arg.int({ description: 'How many items to take from the end instead.' }),
    before: arg.string({ description: 'End before this cursor.' }),
  };
}
