import { expressMiddleware } from '@as-integrations/express5';
import compression from 'compression';
import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import type { Database } from '@earnest/db';
import type { Caller } from '@earnest/domain/access';
import { startApollo } from './graphql/apollo';
import { Context } from './graphql/context';
import { dashboardRoutes } from './http/dashboard';
import { httpErrorHandler } from './http/http-errors';
import { requestIdentifier } from './http/identify-request';
import { createAuth, signInRoutes } from './http/sign-in';
import { uploadRoutes } from './http/uploads';

export interface ApiOptions {
  db: Database;
  log: Logger;
  /** The address that people type, which is the proxy's if there is one. */
  publicUrl: string;
  dashboardFolder: string;
}

/** GraphQL, uploads, sign-in and the dashboard, on one port. */
export async function createApi({
  db,
  log,
  publicUrl,
  dashboardFolder,
}: ApiOptions): Promise<Express> {
  const auth = await createAuth(db, publicUrl, log);
  const identify = requestIdentifier(db, auth);
  const apollo = await startApollo(log);
  const app = express();

  app.use(helmet({ strictTransportSecurity: publicUrl.startsWith('https:') }));
  app.use(compression());
  app.get('/healthz', (_, response) => void response.json({ status: 'ok' }));
  app.use(signInRoutes(auth));
  app.use(uploadRoutes(identify));
  app.use(
    '/graphql',
    async (request, response, next) => {
      response.locals.caller = await identify(request);
      next();
    },
    express.json({ limit: '1mb' }),
    expressMiddleware(apollo, {
      context: async ({ res }) => new Context(db, res.locals.caller as Caller | null),
    }),
  );
  app.use(dashboardRoutes(dashboardFolder));
  app.use(httpErrorHandler(log));
  return app;
}
