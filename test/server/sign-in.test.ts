import { statSync } from 'node:fs';
import { apiClient } from '../support/client';
import { ADMIN, SERVER_URL, startEarnest } from '../support/earnest';
import { spawnEarnest } from '../support/process.js';

let earnest;
beforeAll(async () => (earnest = await startEarnest()));
afterAll(() => earnest.stop());

const codeOf = async (client, query = '{ students { totalCount } }') =>
  (await client.request(query)).errors?.[0].extensions.code;

test('it listens on loopback, and only its owner can read the first token', () => {
  expect(earnest.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(statSync(`${earnest.dataDirectory}/admin-token`).mode & 0o777).toBe(0o600);
});

test('nothing can be read or uploaded without signing in', async () => {
  const stranger = apiClient(earnest.url);
  expect(await codeOf(stranger)).toBe('UNAUTHENTICATED');
  expect(await codeOf(earnest.withToken('earnest_wrong'))).toBe('UNAUTHENTICATED');
  expect((await stranger.fetch('/uploads/a.csv', { method: 'PUT', body: 'a' })).status).toBe(401);
  expect((await stranger.fetch('/auth/sign-up/email', { method: 'POST' })).status).toBe(404);
});

test('the set-up link makes one admin, who can then sign in', async () => {
  await earnest.createFirstAdmin();
  await expect(earnest.createFirstAdmin()).rejects.toThrow(/has been used/);
  expect((await earnest.requestSignIn({ ...ADMIN, password: 'not the password' })).status).toBe(
    401,
  );
  const { viewer } = await (await earnest.signIn(ADMIN)).query('{ viewer { name role } }');
  expect(viewer).toEqual({ name: ADMIN.name, role: 'ADMIN' });
});

test('a token has its role, and stops working once revoked', async () => {
  const program = await earnest.withRole('PROGRAM');
  expect(await codeOf(program)).toBeUndefined();
  expect(await codeOf(program, '{ apiTokens { totalCount } }')).toBe('FORBIDDEN');
  const { apiTokens } = await earnest.admin.query('{ apiTokens(first: 1) { nodes { id } } }');
  await earnest.admin.mutate(
    'mutation ($id: ID!) { apiTokenRevoke(id: $id) { userErrors { message } } }',
    apiTokens.nodes[0],
  );
  expect(await codeOf(program)).toBe('UNAUTHENTICATED');
});

test('a malformed id or cursor is the caller’s error', async () => {
  expect(await codeOf(earnest.admin, '{ flag(id: "nonsense") { id } }')).toBe('BAD_USER_INPUT');
  expect(await codeOf(earnest.admin, '{ flags(after: "nonsense") { totalCount } }')).toBe(
    'BAD_USER_INPUT',
  );
});

(SERVER_URL ? test.skip : test)('a second process cannot open the embedded database', async () => {
  await expect(
    spawnEarnest(['serve', '--port', '0', '--data', earnest.dataDirectory]),
  ).rejects.toThrow(/Another Earnest process/);
});
