import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apiClient } from '../support/client';
import { SERVER_URL, sql } from '../support/earnest';
import { spawnEarnest } from '../support/process.js';

const folder = mkdtempSync(join(tmpdir(), 'earnest-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const tokenFile = (name) => join(folder, name, 'admin-token');
const serve = (name, env = {}) =>
  spawnEarnest(['serve', '--port', '0', '--threads', '0', '--data', join(folder, name)], { env });

async function countTokens(server, name) {
  const client = apiClient(/ready at (\S+)/.exec(server.output())[1], {
    Authorization: `Bearer ${readFileSync(tokenFile(name), 'utf8').trim()}`,
  });
  return (await client.query('{ apiTokens { totalCount } }')).apiTokens.totalCount;
}

test('a start that dies before its token is kept leaves no token, and the next makes one', async () => {
  // A folder in the file's place ends the process between making the token and writing it.
  mkdirSync(tokenFile('one'), { recursive: true });
  await expect(serve('one')).rejects.toThrow(/admin-token/);
  rmSync(tokenFile('one'), { recursive: true });
  // As if the next had died between writing the file and committing.
  writeFileSync(tokenFile('one'), 'earnest_never_committed\n', { mode: 0o644 });
  const server = await serve('one');
  expect(await countTokens(server, 'one').finally(() => server.stop())).toBe(1);
  expect(statSync(tokenFile('one')).mode & 0o777).toBe(0o600);
});

(SERVER_URL ? test : test.skip)('two servers that start together make one token', async () => {
  const database = `earnest_test_${randomUUID().replaceAll('-', '')}`;
  await sql(SERVER_URL, `CREATE DATABASE ${database}`);
  const DATABASE_URL = Object.assign(new URL(SERVER_URL), { pathname: database }).href;
  const starting = ['a', 'b'].map((name) => serve(name, { DATABASE_URL }));
  try {
    const servers = await Promise.all(starting);
    const holders = ['a', 'b'].filter((name) => existsSync(tokenFile(name)));
    expect(holders).toHaveLength(1);
    for (const server of servers) expect(await countTokens(server, holders[0])).toBe(1);
  } finally {
    await Promise.allSettled(starting.map(async (server) => (await server).stop()));
    await sql(SERVER_URL, `DROP DATABASE ${database} WITH (FORCE)`);
  }
});
