import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { describeError, type PublicError } from '../graphql/format-error';

/** Answers in GraphQL's shape, so that a client needs one way to read errors. */
export function httpErrorHandler(log: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number }, request, response, next) => {
    if (response.headersSent) return next(error);
    if (request.socket.destroyed) return;
    const { status, code, message }: PublicError =
      error.status && error.status < 500
        ? {
            status: error.status,
            code: 'BAD_REQUEST',
            message: error.status === 404 ? 'Not found.' : error.message,
          }
        : describeError(error, log);
    response.status(status).json({ errors: [{ message, extensions: { code } }] });
  };
}
