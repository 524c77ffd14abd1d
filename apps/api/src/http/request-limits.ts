import express, { type Request, type RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import { HttpError } from './http-errors';
import type { Identify } from './identify-request';

const DEFAULT_REQUESTS_PER_MINUTE = 30_000;
const LARGEST_BODY_MIB = 10;
const LOOPBACK = /^(localhost|\[?::1\]?|(::ffff:)?127\.[\d.]+)$/;

/**
 * Counts requests by token or person, or else by address. Unless a rate is given, programs on this
 * machine are not counted; behind a proxy, where every request looks like theirs, all are.
 */
export function limitRate(
  identify: Identify,
  publicUrl: string,
  perMinute?: number,
): RequestHandler {
  const limit = perMinute ?? DEFAULT_REQUESTS_PER_MINUTE;
  const sparesLocal = perMinute === undefined && LOOPBACK.test(new URL(publicUrl).hostname);
  const address = (request: Request): string => request.ip ?? '';
  return rateLimit({
    windowMs: 60_000,
    limit,
    standardHeaders: 'draft-7',
    legacyHeaders: false,
    validate: false,
    skip: (request) => sparesLocal && LOOPBACK.test(address(request)),
    keyGenerator: async (request) =>
      (await identify(request).catch(() => null))?.key ?? ipKeyGenerator(address(request)),
    handler(_, response, next) {
      const message = `The limit is ${limit.toLocaleString('en')} requests a minute. Try again in ${response.get('Retry-After')} seconds.`;
      next(new HttpError(429, 'RATE_LIMITED', message));
    },
  });
}

export function readJsonBody(): RequestHandler {
  const read = express.json({ limit: LARGEST_BODY_MIB * 2 ** 20 });
  const FAULTS: Record<string, HttpError | undefined> = {
    'entity.too.large': new HttpError(
      413,
      'BODY_TOO_LARGE',
      `A request may be at most ${LARGEST_BODY_MIB} MiB. Send more data as a file, with PUT /uploads/NAME.`,
    ),
    'entity.parse.failed': new HttpError(
      400,
      'BAD_REQUEST',
      'The body is not valid JSON. Send {"query": "…", "variables": {…}}.',
    ),
  };
  return (request, response, next) =>
    read(request, response, (error?: unknown) =>
      next(error && (FAULTS[(error as { type: string }).type] ?? error)),
    );
}
