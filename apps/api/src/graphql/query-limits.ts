import type { ApolloServerPlugin } from '@apollo/server';
import { GraphQLError, visit } from 'graphql';
import { isStorable } from '@earnest/domain/access';
import type { Context } from './context';
import { measureQuery, type QuerySize } from './query-size';

/** Checked while parsing, because validation takes time quadratic in a query's length. */
export const MOST_TOKENS = 4000;
const DEEPEST_VARIABLE = 32;

const LIMITS: Record<keyof QuerySize, { most: number; code: string; remedy: string }> = {
  depth: { most: 15, code: 'QUERY_TOO_DEEP', remedy: 'Fetch the inner part by its id' },
  aliases: { most: 100, code: 'TOO_MANY_ALIASES', remedy: 'Split it into several requests' },
  cost: {
    most: 250_000,
    code: 'QUERY_TOO_COSTLY',
    remedy: 'Ask for smaller pages, fewer nested lists, or evidence for fewer results',
  },
};

/** Refuses a request before any of it runs if it asks for too much, or holds text that cannot be stored. */
export const queryLimits: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didResolveOperation({ schema, document, operation, request: { variables } }) {
      if (!operation) return;
      checkValue(variables, []);
      visit(document, { StringValue: ({ value }) => checkText(value, 'A string in the query') });
      const size = measureQuery(schema, document, operation, variables);
      for (const measure of ['depth', 'aliases', 'cost'] as const) {
        const { most, code, remedy } = LIMITS[measure];
        if (size[measure] <= most) continue;
        const [found, limit] = [size[measure], most].map((count) => count.toLocaleString('en'));
        throw refusal(
          code,
          `The limit on ${measure} is ${limit}, and this query has ${found}. ${remedy}.`,
        );
      }
    },
  }),
};

function checkValue(value: unknown, path: string[]): void {
  if (typeof value === 'string') checkText(value, `The variable ${path.join('.')}`);
  if (typeof value !== 'object' || value === null) return;
  if (path.length > DEEPEST_VARIABLE)
    throw refusal(
      'BAD_USER_INPUT',
      `The variable ${path[0]} is nested more than ${DEEPEST_VARIABLE} deep.`,
    );
  for (const [name, inner] of Object.entries(value)) {
    checkText(name, 'A key in the variables');
    checkValue(inner, [...path, name]);
  }
}

function checkText(text: string, place: string): void {
  if (!isStorable(text))
    throw refusal('BAD_USER_INPUT', `${place} holds a NUL character or broken Unicode. Remove it.`);
}

function refusal(code: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http: { status: 400 } } });
}
