import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { apiClient } from './client';
import { spawnEarnest } from './process.js';

/** Set this to run the suites on a PostgreSQL server, where each makes and drops its own database. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;
export const ADMIN = {
  name: 'Test Admin',
  email: 'admin@example.org',
  password: 'a long test password',
};

export async function sql(url, text, values = []) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text, values).finally(() => client.end());
}

/** A real `earnest serve` process on an empty database of its own. */
export async function startEarnest({
  args = [],
  env = {},
  serverUrl = SERVER_URL,
  parentFolder = tmpdir(),
} = {}) {
  const dataDirectory = mkdtempSync(join(parentFolder, 'earnest-test-'));
  const databaseName = `earnest_test_${randomUUID().replaceAll('-', '')}`;
  const databaseUrl = serverUrl
    ? Object.assign(new URL(serverUrl), { pathname: databaseName }).href
    : '';
  if (serverUrl) await sql(serverUrl, `CREATE DATABASE ${databaseName}`);
  else cpSync(process.env.TEST_TEMPLATE, dataDirectory, { recursive: true });

  const earnest = {
    dataDirectory,
    databaseUrl,
    process: undefined,
    url: '',
    setupLink: '',
    /** A client with the first admin token. */
    admin: undefined,

    /** Also starts it again, on the same data, after `process.stop()`. */
    async start(serveArgs = args, moreEnv = {}) {
      earnest.process = await spawnEarnest(
        ['serve', '--port', '0', '--data', dataDirectory, ...serveArgs],
        { env: { DATABASE_URL: databaseUrl, ...env, ...moreEnv } },
      );
      earnest.url = /ready at (\S+)/.exec(earnest.process.output())[1];
      earnest.setupLink = /\S+\/setup#\S+/.exec(earnest.process.output())?.[0];
      earnest.admin = earnest.withToken(
        readFileSync(join(dataDirectory, 'admin-token'), 'utf8').trim(),
      );
    },

    withToken: (token) => apiClient(earnest.url, { Authorization: `Bearer ${token}` }),

    async withRole(role) {
      const { secret } = await earnest.admin.mutate(
        'mutation ($role: Role!) { apiTokenCreate(input: { name: "Test", role: $role }) { secret userErrors { message } } }',
        { role },
      );
      return earnest.withToken(secret);
    },

    startWorker: () =>
      spawnEarnest(['worker', '--threads', '1'], { env: { DATABASE_URL: databaseUrl, ...env } }),

    createFirstAdmin: () =>
      apiClient(earnest.url).mutate(
        'mutation ($input: FirstAdminCreateInput!) { firstAdminCreate(input: $input) { userErrors { message } } }',
        { input: { ...ADMIN, secret: earnest.setupLink.split('#')[1] } },
      ),

    requestSignIn: ({ email, password }, headers = {}) =>
      fetch(`${earnest.url}/auth/sign-in/email`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', Origin: earnest.url, ...headers },
        body: JSON.stringify({ email, password }),
      }),

    async signIn(person) {
      const response = await earnest.requestSignIn(person);
      if (!response.ok) throw new Error(`Sign-in failed: ${await response.text()}`);
      return apiClient(earnest.url, {
        Cookie: response.headers
          .getSetCookie()
          .map((cookie) => cookie.split(';')[0])
          .join('; '),
      });
    },

    async stop() {
      await earnest.process.stop();
      rmSync(dataDirectory, { recursive: true, force: true });
      if (serverUrl) await sql(serverUrl, `DROP DATABASE ${databaseName} WITH (FORCE)`);
    },
  };
  await earnest.start();
  return earnest;
}
