import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createApi } from '@earnest/api';
import { InputError } from '@earnest/core/common';
import { newSetupSecret } from '@earnest/domain/people';
import { loadSampleDistrict } from '@earnest/domain/sample';
import { startWorker } from '@earnest/worker';
import { say } from '../terminal/report';
import { writeFirstAdminToken } from './admin-token';
import { connect } from './connect';
import { createLog } from './log';
import { onShutdown } from './shutdown';

export interface ServeOptions {
  data: string;
  port: number;
  host: string;
  publicUrl?: string;
  demo?: boolean;
  threads: number;
  rateLimit?: number;
}

/** Relative to the bundle in apps/cli/dist. */
const DASHBOARD_FOLDER = fileURLToPath(new URL('../../web/out', import.meta.url));
const LONGEST_UPLOAD_MS = 3600_000;

export async function serve({
  data,
  port,
  host,
  publicUrl,
  demo,
  threads,
  rateLimit,
}: ServeOptions): Promise<void> {
  const log = createLog();
  let respond: RequestListener = (_, response) =>
    response.writeHead(503, { 'Retry-After': 1 }).end('Earnest is starting.\n');
  // Listening comes first, so that a port in use is reported before any slow work.
  const server = createServer({ requestTimeout: LONGEST_UPLOAD_MS }, (request, response) =>
    respond(request, response),
  );
  const localUrl = await listen(server, port, host);
  const url = publicUrl ?? localUrl;

  const db = await connect(data, log);
  const worker = threads > 0 ? await startWorker(db, threads, log) : undefined;
  onShutdown(
    () => server.close(),
    db.close,
    () => worker?.stop(),
  );
  if (demo) {
    say('Preparing the simulated district…');
    await loadSampleDistrict(db);
  }
  const tokenPath = await writeFirstAdminToken(db, data);
  const setupSecret = await newSetupSecret(db);
  respond = await createApi({
    db,
    log,
    publicUrl: url,
    rateLimit,
    dashboardFolder: DASHBOARD_FOLDER,
  });

  if (tokenPath) say(`An admin API token is in ${tokenPath}`);
  // After the #, the secret reaches no server log.
  if (setupSecret)
    say(`Set up the first admin with this one-time link:\n  ${url}/setup#${setupSecret}`);
  say(`Earnest is ready at ${localUrl}`);
}

async function listen(server: Server, port: number, host: string): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const reason = code === 'EADDRINUSE' ? 'it is in use' : code;
    throw new InputError(
      `Cannot listen on ${host}:${port}: ${reason}. Choose another with --port or --host.`,
    );
  }
  const name = ['0.0.0.0', '::'].includes(host)
    ? 'localhost'
    : host.includes(':')
      ? `[${host}]`
      : host;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}
