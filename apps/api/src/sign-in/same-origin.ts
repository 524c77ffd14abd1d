import type { Request, RequestHandler } from 'express';
import { HttpError } from '../http/http-errors';

/**
 * Refuses a change that another site's page asks a browser to make. SameSite cookies alone would
 * let through a neighbouring host in the same domain. A token is never sent unasked, so it is exempt.
 */
export function sameOriginOnly(publicUrl: string): RequestHandler {
  const isOurs = (request: Request): boolean => {
    const [site, origin] = [request.get('Sec-Fetch-Site'), request.get('Origin')];
    if (site) return site === 'same-origin';
    // Browsers send that header only over https and to localhost. Programs send neither.
    return !origin || origin === publicUrl || origin === `http://${request.get('Host')}`;
  };
  return (request, _, next) => {
    const exempt =
      ['GET', 'HEAD'].includes(request.method) ||
      /^bearer /i.test(request.get('Authorization') ?? '');
    if (exempt || isOurs(request)) return next();
    throw new HttpError(403, 'FORBIDDEN', 'This request came from a page of another site.');
  };
}
