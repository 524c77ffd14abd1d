import { betterAuth, type Auth, type BetterAuthOptions } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { toNodeHandler } from 'better-auth/node';
import { Router } from 'express';
import type { Logger } from 'pino';
import type { Database } from '@earnest/db';
import { actorForUser } from '@earnest/domain/access';
import { PASSWORD_LENGTH } from '@earnest/domain/people';
import { sessionSecret } from '@earnest/domain/settings';

export const AUTH_PATH = '/auth';
/** better-auth has many more routes, which would let people change their own records. */
const OPEN_ROUTES = ['/sign-in/email', '/sign-out', '/change-password'];
const SESSION_SECONDS = 12 * 3600;

export async function createAuth(db: Database, publicUrl: string, log: Logger): Promise<Auth> {
  const options: BetterAuthOptions = {
    baseURL: publicUrl,
    basePath: AUTH_PATH,
    secret: await sessionSecret(db),
    database: prismaAdapter(db.prisma, { provider: 'postgresql' }),
    // The server may be reached by more than one name. A page from the same host is our own.
    trustedOrigins: (request) =>
      request ? [`${new URL(publicUrl).protocol}//${request.headers.get('host')}`] : [],
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.shortest,
      maxPasswordLength: PASSWORD_LENGTH.longest,
    },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    databaseHooks: {
      session: {
        create: { before: async ({ userId }) => (await actorForUser(db, userId)) !== null },
      },
    },
    advanced: { cookiePrefix: 'earnest', disableOriginCheck: false, disableCSRFCheck: false },
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_, message) => log.error(message) },
  };
  return betterAuth(options);
}

export function signInRoutes(auth: Auth): Router {
  return Router().post(
    OPEN_ROUTES.map((route) => AUTH_PATH + route),
    toNodeHandler(auth),
  );
}
