import { GraphQLError, GraphQLScalarType, type GraphQLScalarTypeConfig } from 'graphql';

export function scalar(
  base: GraphQLScalarType,
  changes: GraphQLScalarTypeConfig<unknown, unknown>,
): GraphQLScalarType {
  return new GraphQLScalarType({ ...base.toConfig(), specifiedByURL: undefined, ...changes });
}

/** ISO dates allow a year 0, which PostgreSQL refuses. */
export function dateScalar(
  base: GraphQLScalarType,
  name: string,
  description: string,
): GraphQLScalarType {
  const checked = (date: unknown): unknown => {
    const year = (date as Date).getUTCFullYear();
    if (year >= 1000 && year <= 9999) return date;
    throw new GraphQLError('Give a date in the years 1000 to 9999.');
  };
  return scalar(base, {
    name,
    description,
    parseValue: (value) => checked(base.parseValue(value)),
    parseLiteral: (node, variables) => checked(base.parseLiteral(node, variables)),
  });
}
