import { randomUUID } from 'node:crypto';
import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { InputError } from '@earnest/core/common';
import { ForbiddenError, NotSignedInError } from '@earnest/domain/access';

export interface PublicError {
  status: number;
  code: string;
  message: string;
}

/** What a caller is told. An unexpected error may quote SQL or data, so they get only an id to cite. */
export function describeError(error: unknown, log: Logger): PublicError {
  if (error instanceof NotSignedInError)
    return { status: 401, code: 'UNAUTHENTICATED', message: error.message };
  if (error instanceof ForbiddenError)
    return { status: 403, code: 'FORBIDDEN', message: error.message };
  if (error instanceof InputError)
    return { status: 400, code: 'BAD_USER_INPUT', message: error.message };
  const errorId = randomUUID();
  log.error({ errorId, err: error }, 'request failed');
  return {
    status: 500,
    code: 'INTERNAL_SERVER_ERROR',
    message: `Something went wrong in Earnest. Its log has the details under ${errorId}.`,
  };
}

export function errorFormatter(
  log: Logger,
): (formatted: GraphQLFormattedError, error: unknown) => GraphQLFormattedError {
  return (formatted, error) => {
    const cause = unwrapResolverError(error);
    if (cause instanceof GraphQLError && formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR')
      return formatted;
    // Pothos reports a malformed id as a plain GraphQL error.
    if (cause instanceof GraphQLError && !cause.originalError)
      return { ...formatted, extensions: { code: 'BAD_USER_INPUT' } };
    const { code, message } = describeError(cause, log);
    return { ...formatted, message, extensions: { code } };
  };
}
