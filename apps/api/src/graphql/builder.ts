import SchemaBuilder from '@pothos/core';
import DataloaderPlugin from '@pothos/plugin-dataloader';
import RelayPlugin, { decodeGlobalID } from '@pothos/plugin-relay';
import { DateResolver, DateTimeISOResolver, JSONResolver } from 'graphql-scalars';
import { isStorable, RequestError } from '@earnest/domain/access';
import type { Context } from './context';
import { dateScalar, scalar } from './scalars';

interface EarnestTypes {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    Date: { Input: Date; Output: Date };
    DateTime: { Input: Date; Output: Date };
    JSON: { Input: unknown; Output: unknown };
  };
}

export type Types = PothosSchemaTypes.ExtendDefaultTypes<EarnestTypes>;

export const builder = new SchemaBuilder<EarnestTypes>({
  plugins: [RelayPlugin, DataloaderPlugin],
  defaultFieldNullability: false,
  relay: {
    nodeTypeOptions: { description: 'Anything that can be fetched again by its id.' },
    idFieldOptions: { description: 'An opaque id, unique across all types.' },
    nodeQueryOptions: {
      description: 'Anything by its id, or null if there is no such thing that you may see.',
      args: { id: { description: 'The id of any node.' } },
    },
    nodesQueryOptions: false,
    decodeGlobalID: readId,
    pageInfoTypeOptions: { description: 'Where a page lies in its list.' },
    hasNextPageFieldOptions: { description: 'Whether more items follow.' },
    hasPreviousPageFieldOptions: { description: 'Whether more items come before.' },
    startCursorFieldOptions: { description: 'Pass this as `before` for the page before.' },
    endCursorFieldOptions: { description: 'Pass this as `after` for the next page.' },
  },
});

function readId(text: string): ReturnType<typeof decodeGlobalID> {
  try {
    const decoded = decodeGlobalID(text);
    if (isStorable(decoded.id)) return decoded;
  } catch {
    // Reported below.
  }
  throw new RequestError(
    'INVALID',
    "This is not an id of Earnest's. Pass the `id` field of what you mean.",
  );
}

builder.queryType({ description: 'Everything that can be read.' });
builder.mutationType({ description: 'Everything that can be changed.' });

builder.addScalarType('Date', dateScalar(DateResolver, 'Date', 'A day, as 2027-03-15.'));
builder.addScalarType(
  'DateTime',
  dateScalar(DateTimeISOResolver, 'DateTime', 'A moment, as 2027-03-15T09:30:00Z.'),
);
builder.addScalarType(
  'JSON',
  scalar(JSONResolver, { name: 'JSON', description: 'Any JSON value.' }),
);
