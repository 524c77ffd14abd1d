// better-auth checks passwords and keeps sessions. None of its own routes is served: they read
// bodies of any size, answer with the session token, and let people change their own records.
import { betterAuth } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { APIError, createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { fromNodeHeaders } from 'better-auth/node';
import type { Request, Response } from 'express';
import type { Logger } from 'pino';
import * as z from 'zod';
import type { Database } from '@earnest/db';
import { actorForUser } from '@earnest/domain/access';
import { deleteExpiredSessions, endSession, PASSWORD_LENGTH } from '@earnest/domain/people';
import { sessionSecret } from '@earnest/domain/settings';
import { cookieName, type SignInSettings } from './settings';

export interface Sessions {
  find(request: Request): Promise<{ id: string; userId: string } | undefined>;
  /** For someone whom the provider has vouched for. */
  start(response: Response, userId: string): Promise<void>;
  startWithPassword(response: Response, email: string, password: string): Promise<void>;
  /** Ends every other session of that person. */
  changePassword(response: Response, currentPassword: string, newPassword: string): Promise<void>;
  end(response: Response): Promise<void>;
}

const SESSION_SECONDS = 12 * 3600;

const startSession = createAuthEndpoint.serverOnly(
  { method: 'POST', body: z.object({ userId: z.string() }) },
  async (context) => {
    const { internalAdapter } = context.context;
    const user = await internalAdapter.findUserById(context.body.userId);
    if (!user) throw new APIError('UNAUTHORIZED');
    await setSessionCookie(context, {
      session: await internalAdapter.createSession(user.id),
      user,
    });
  },
);

export async function openSessions(
  db: Database,
  settings: SignInSettings,
  log: Logger,
): Promise<Sessions> {
  // It would override the setting below, and report to another host.
  delete process.env.BETTER_AUTH_TELEMETRY_ENDPOINT;
  const { api } = betterAuth({
    baseURL: settings.publicUrl,
    secret: await sessionSecret(db),
    database: prismaAdapter(db.prisma, { provider: 'postgresql' }),
    plugins: [{ id: 'earnest', endpoints: { startSession } }],
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.shortest,
      maxPasswordLength: PASSWORD_LENGTH.longest,
    },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    databaseHooks: {
      session: {
        create: {
          async before({ userId }) {
            if (!(await actorForUser(db, userId)))
              throw new APIError('FORBIDDEN', { code: 'DISABLED' });
            await deleteExpiredSessions(db);
          },
        },
      },
    },
    advanced: {
      // Its own choice would be the weaker __Secure- prefix.
      useSecureCookies: false,
      defaultCookieAttributes: { secure: settings.secure },
      cookiePrefix: 'earnest',
      cookies: { session_token: { name: cookieName(settings, 'session') } },
      // It believes X-Forwarded-For from anyone. The audit log has the true address.
      ipAddress: { disableIpTracking: true },
    },
    telemetry: { enabled: false },
    logger: {
      level: 'error',
      log: (_, __, cause: unknown) => log.error({ err: cause }, 'sign-in fault'),
    },
  });

  const from = ({ headers }: Request): { headers: Headers; returnHeaders: true } => ({
    headers: fromNodeHeaders({ cookie: headers.cookie }),
    returnHeaders: true,
  });
  const passCookies = (response: Response, { headers }: { headers: Headers }): void =>
    void response.append('Set-Cookie', headers.getSetCookie());
  const find: Sessions['find'] = async (request) =>
    request.headers.cookie ? (await api.getSession(from(request))).response?.session : undefined;

  return {
    find,
    async start(response, userId) {
      passCookies(response, await api.startSession({ ...from(response.req), body: { userId } }));
    },
    async startWithPassword(response, email, password) {
      const body = { email, password };
      passCookies(response, await api.signInEmail({ ...from(response.req), body }));
    },
    async changePassword(response, currentPassword, newPassword) {
      const body = { currentPassword, newPassword, revokeOtherSessions: true };
      passCookies(response, await api.changePassword({ ...from(response.req), body }));
    },
    async end(response) {
      // better-auth reports success even if it could not delete the session.
      const session = await find(response.req);
      if (session) await endSession(db, session.id);
      passCookies(response, await api.signOut(from(response.req)));
    },
  };
}
