import { expressMiddleware } from '@as-integrations/express5';
import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import type { Database } from '@earnest/db';
import { flagExportRoutes } from './flags/flag-export';
import { startApollo } from './graphql/apollo';
import { Context } from './graphql/context';
import { dashboardRoutes } from './http/dashboard';
import { httpErrorHandler } from './http/http-errors';
import { requestIdentifier, type Identify } from './http/identify-request';
import { monitoringRoutes } from './http/monitoring';
import { limitRate, readJsonBody } from './http/request-limits';
import { createAuth, signInRoutes } from './http/sign-in';
import { uploadRoutes } from './http/uploads';
import { bundleRoutes } from './research/bundle-route';
import { exportRoutes } from './results/export-routes';

export interface ApiOptions {
  db: Database;
  log: Logger;
  /** The address that people type, which is the proxy's if there is one. */
  publicUrl: string;
  dashboardFolder: string;
  /** Requests a minute from each token, person or address. */
  rateLimit?: number;
}

const API_PATHS = ['/graphql', '/uploads', '/exports'];

/** GraphQL, uploads, sign-in and the dashboard, on one port. */
export async function createApi({
  db,
  log,
  publicUrl,
  dashboardFolder,
  rateLimit,
}: ApiOptions): Promise<Express> {
  const auth = await createAuth(db, publicUrl, log);
  const identify = oncePerRequest(requestIdentifier(db, auth));
  const apollo = await startApollo(log);
  const app = express().set('trust proxy', auth.settings.proxies);

  app.use(helmet({ strictTransportSecurity: publicUrl.startsWith('https:') }));
  app.use(monitoringRoutes(db, identify, log));
  app.use(compression());
  app.use(signInRoutes(auth));
  app.use(API_PATHS, limitRate(identify, publicUrl, rateLimit), keepOutOfCaches);
  app.use(uploadRoutes(identify));
  app.use(exportRoutes(identify));
  app.use(flagExportRoutes(identify));
  app.use(bundleRoutes(identify));
  app.use(
    '/graphql',
    // A credential that is not valid gets a 401 before its body is read.
    (request, _, next) => identify(request).then(() => next()),
    readJsonBody(),
    expressMiddleware(apollo, {
      context: async ({ req }) => new Context(db, await identify(req)),
    }),
  );
  app.use(dashboardRoutes(dashboardFolder));
  app.use(httpErrorHandler(log));
  return app;
}

const keepOutOfCaches: RequestHandler = (_, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

function oncePerRequest(identify: Identify): Identify {
  const known = new WeakMap<object, ReturnType<Identify>>();
  return (request) => {
    const caller = known.get(request) ?? identify(request);
    known.set(request, caller);
    return caller;
  };
}
