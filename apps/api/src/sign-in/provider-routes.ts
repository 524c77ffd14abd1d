import { parseCookies } from 'better-auth/cookies';
import { Router, type Request, type Response } from 'express';
import * as z from 'zod';
import { RequestError } from '@earnest/domain/access';
import {
  connectIdentityByLink,
  recordSessionEvent,
  userWithIdentity,
} from '@earnest/domain/people';
import { HttpError } from '../http/http-errors';
import type { Auth } from '../http/sign-in';
import type { Provider } from './provider';
import { readBody } from './read-body';
import { cookieName } from './settings';

const StartBody = z.object({
  /** Of a one-time link, on a first visit. */
  secret: z.string().max(100).optional(),
  next: z.string().max(1500).catch('/'),
});

/** Kept in a cookie while the browser is at the provider. It is worth nothing to anyone but its holder. */
const Journey = StartBody.extend({ state: z.string(), nonce: z.string(), verifier: z.string() });
type Journey = z.infer<typeof Journey>;
const JOURNEY_MS = 15 * 60_000;

/** The sign-in page has the words for each. */
type Problem = 'interrupted' | 'provider' | 'not-invited' | 'disabled' | 'link-spent' | 'taken';

export function providerRoutes({ db, log, settings, sessions }: Auth, provider: Provider): Router {
  const cookie = cookieName(settings, 'journey');
  const attributes = { httpOnly: true, sameSite: 'lax', secure: settings.secure } as const;
  const logFault = (err: Error & { error?: string }): null => {
    log.warn({ err, answer: err.error }, 'single sign-on failed');
    return null;
  };

  function journeyOf({ headers }: Request): Journey | undefined {
    const text = parseCookies(headers.cookie ?? '').get(cookie);
    return Journey.safeParse(Object.fromEntries(new URLSearchParams(text))).data;
  }

  async function admit(response: Response, journey: Journey): Promise<Problem | null> {
    const { ip: address, url } = response.req;
    const { search } = new URL(url, settings.publicUrl);
    const identity = await provider.finish(search, journey).catch(logFault);
    if (!identity) return 'provider';
    const user = journey.secret
      ? await connectIdentityByLink(db, journey.secret, identity)
      : await userWithIdentity(db, identity);
    if (!user || user.disabledAt) {
      const detail = { address, reason: user ? 'disabled' : 'not invited', ...identity };
      await recordSessionEvent(db, user && { id: user.id }, 'session.refused', detail);
      return user ? 'disabled' : 'not-invited';
    }
    const detail = { address, method: 'single sign-on' };
    await recordSessionEvent(db, { id: user.id }, 'session.started', detail);
    await sessions.start(response, user.id);
    return null;
  }

  return Router()
    .post('/sso/start', async (request, response) => {
      const wanted = readBody(StartBody, request);
      const begun = await provider.begin().catch(logFault);
      if (!begun) {
        throw new HttpError(
          502,
          'PROVIDER_UNREACHABLE',
          'The sign-in provider cannot be reached. Try again, or tell an admin.',
        );
      }
      const journey = String(new URLSearchParams({ ...wanted, ...begun.checks }));
      response.cookie(cookie, journey, { ...attributes, maxAge: JOURNEY_MS });
      response.json({ url: begun.url });
    })
    .get('/sso/callback', async (request, response) => {
      const journey = journeyOf(request);
      if (!journey || journey.state !== request.query.state)
        return response.redirect('/sign-in?problem=interrupted');
      response.clearCookie(cookie, attributes);
      const problem = await admit(response, journey).catch(linkProblem);
      const next = URL.parse(journey.next, settings.publicUrl);
      if (problem) response.redirect(`/sign-in?problem=${problem}`);
      else response.redirect(next?.origin === settings.publicUrl ? next.href : '/');
    });
}

function linkProblem(error: unknown): Problem {
  if (!(error instanceof RequestError)) throw error;
  return error.code === 'CONFLICT' ? 'taken' : 'link-spent';
}
