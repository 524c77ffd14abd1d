import SchemaBuilder from '@pothos/core';
import DataloaderPlugin from '@pothos/plugin-dataloader';
import RelayPlugin from '@pothos/plugin-relay';
import { GraphQLScalarType } from 'graphql';
import { DateResolver, DateTimeISOResolver, JSONResolver } from 'graphql-scalars';
import type { Context } from './context';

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
    },
    nodesQueryOptions: false,
    pageInfoTypeOptions: { description: 'Where a page lies in its list.' },
  },
});

builder.queryType({ description: 'Everything that can be read.' });
builder.mutationType({ description: 'Everything that can be changed.' });

const scalar = (base: GraphQLScalarType, name: string, description: string): GraphQLScalarType =>
  new GraphQLScalarType({ ...base.toConfig(), name, description, specifiedByURL: undefined });

builder.addScalarType('Date', scalar(DateResolver, 'Date', 'A day, as 2027-03-15.'));
builder.addScalarType(
  'DateTime',
  scalar(DateTimeISOResolver, 'DateTime', 'A moment, as 2027-03-15T09:30:00Z.'),
);
builder.addScalarType('JSON', scalar(JSONResolver, 'JSON', 'Any JSON value.'));
