import express, { Router } from 'express';
import type { Logger } from 'pino';
import type { Database } from '@earnest/db';
import { recordSessionEvent } from '@earnest/domain/people';
import { passwordRoutes } from '../sign-in/password-routes';
import { openProvider } from '../sign-in/provider';
import { providerRoutes } from '../sign-in/provider-routes';
import { sameOriginOnly } from '../sign-in/same-origin';
import { openSessions, type Sessions } from '../sign-in/sessions';
import { readSignInSettings, type SignInSettings } from '../sign-in/settings';

export interface Auth {
  db: Database;
  log: Logger;
  settings: SignInSettings;
  sessions: Sessions;
}

export async function createAuth(db: Database, publicUrl: string, log: Logger): Promise<Auth> {
  const settings = readSignInSettings(publicUrl, process.env);
  return { db, log, settings, sessions: await openSessions(db, settings, log) };
}

/** Mount this before any route that takes a cookie: it also guards them against other sites. */
export function signInRoutes(auth: Auth): Router {
  const { db, sessions, settings } = auth;
  const { provider, publicUrl } = settings;
  const routes = Router()
    .use(express.json({ limit: '4kb' }), (_, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/methods', (_, response) => void response.json({ singleSignOn: provider?.name ?? null }))
    .post('/sign-out', async (request, response) => {
      const session = await sessions.find(request);
      await sessions.end(response);
      if (session)
        await recordSessionEvent(db, { id: session.userId }, 'session.ended', {
          address: request.ip,
        });
      response.json({});
    })
    .use(passwordRoutes(db, sessions));
  if (provider)
    routes.use(providerRoutes(auth, openProvider(provider, `${publicUrl}/auth/sso/callback`)));
  return Router().use(sameOriginOnly(publicUrl)).use('/auth', routes);
}
