import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { RequestError } from '@earnest/domain/access';
import { describeError, type PublicError } from '../graphql/format-error';

const CLIENT_LEFT: unknown[] = ['ECONNRESET', 'ECONNABORTED', 'ERR_STREAM_PREMATURE_CLOSE'];

/** A refusal with its own status and code. */
export class HttpError extends Error implements PublicError {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Answers in GraphQL's shape, so that a client needs one way to read errors. */
export function httpErrorHandler(log: Logger): ErrorRequestHandler {
  // Express knows an error handler by its four parameters.
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  return (error: Error & { status?: number; code?: string }, request, response, _next) => {
    if (request.socket.destroyed && CLIENT_LEFT.includes(error.code)) return;
    const { status, code, message } = describeHttpError(error, log);
    if (response.headersSent || request.socket.destroyed) return void response.destroy();
    response.status(status).json({ errors: [{ message, extensions: { code } }] });
  };
}

function describeHttpError(error: Error & { status?: number }, log: Logger): PublicError {
  if (error instanceof HttpError) return error;
  if (error instanceof RequestError && error.code !== 'INVALID')
    return {
      status: error.code === 'CONFLICT' ? 409 : 404,
      code: error.code,
      message: error.message,
    };
  if (!error.status || error.status >= 500) return describeError(error, log);
  const message = error.status === 404 ? 'Not found.' : error.message;
  return { status: error.status, code: 'BAD_REQUEST', message };
}
