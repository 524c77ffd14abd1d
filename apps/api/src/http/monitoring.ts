import { Router, type Request } from 'express';
import type { Logger } from 'pino';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { LANES, type Database } from '@earnest/db';
import { authorize } from '@earnest/domain/access';
import { signedIn, type Identify } from './identify-request';

const ROUTES = ['graphql', 'uploads', 'exports', 'auth', 'metrics', 'healthz', 'readyz'];

/** Times and logs every request, and serves /healthz, /readyz and /metrics. Mount it first. */
export function monitoringRoutes(db: Database, identify: Identify, log: Logger): Router {
  const registry = databaseMetrics(db);
  const durations = new Histogram({
    name: 'earnest_request_seconds',
    help: 'Time taken to answer HTTP requests.',
    labelNames: ['route', 'status'],
    registers: [registry],
  });
  return Router()
    .use((request, response, next) => {
      const route = routeOf(request);
      const finish = durations.startTimer({ route });
      response.once('finish', () => {
        const status = response.statusCode;
        log.info(
          { route, method: request.method, status, ms: Math.round(1000 * finish({ status })) },
          'request',
        );
      });
      next();
    })
    .get('/healthz', (_, response) => void response.json({ status: 'ok' }))
    .get('/readyz', async (_, response) => {
      const reachable = await db.prisma.$queryRaw`SELECT 1`.then(Boolean, () => false);
      response
        .status(reachable ? 200 : 503)
        .json({ status: reachable ? 'ok' : 'the database cannot be reached' });
    })
    .get('/metrics', async (request, response) => {
      authorize(signedIn(await identify(request)), 'installation:manage');
      response.type(registry.contentType).send(await registry.metrics());
    });
}

/** Never the whole address, which can hold a file name or a search for a student. */
function routeOf({ path }: Request): string {
  const [, first] = path.split('/');
  return ROUTES.includes(first) ? first : 'dashboard';
}

function databaseMetrics(db: Database): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  new Counter({
    name: 'earnest_sql_statements_total',
    help: 'SQL statements sent by this process.',
    labelNames: ['source'],
    registers: [registry],
    collect() {
      this.reset();
      for (const [source, count] of Object.entries(db.statements)) this.inc({ source }, count);
    },
  });
  new Gauge({
    name: 'earnest_queue_jobs',
    help: 'Unfinished jobs, across all workers.',
    labelNames: ['lane', 'state'],
    registers: [registry],
    async collect() {
      const depths = await db.queue.depths();
      this.reset();
      for (const lane of LANES)
        for (const state of ['created', 'retry', 'active']) this.set({ lane, state }, 0);
      for (const { lane, state, jobs } of depths) this.set({ lane, state }, jobs);
    },
  });
  return registry;
}
