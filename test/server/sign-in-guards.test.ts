import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { startEarnest } from '../support/earnest';
import { addPerson } from '../support/people';
import { startTlsProxy } from '../support/tls-proxy';

let earnest, proxy;
beforeAll(async () => ([earnest, proxy] = await Promise.all([startEarnest(), startTlsProxy()])));
afterAll(() => Promise.all([earnest.stop(), proxy.stop()]));

async function post(url, body, headers = {}) {
  const request = (url.startsWith('https') ? https : http).request(url, {
    method: 'POST',
    ca: proxy.certificate,
    headers: { 'Content-Type': 'application/json', ...headers },
  });
  const [response] = await once(request.end(JSON.stringify(body)), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const signIn = (url, { email, password = 'wrong' }, headers = {}) =>
  post(`${url}/auth/sign-in/email`, { email, password }, headers);
const from = (address) => ({ 'X-Forwarded-For': address });
const statuses = async (count, send) =>
  (await Promise.all(Array.from({ length: count }, (_, at) => send(at))))
    .map(({ status }) => status)
    .sort();
const times = (count, status) => Array(count).fill(status);
/** The address in the newest entry of the audit log. */
const lastAddress = async () =>
  (await earnest.admin.query('{ auditEvents(first: 1) { nodes { detail } } }')).auditEvents.nodes[0]
    .detail.address;

describe('with no proxy', () => {
  test('guesses sent together get five tries, whatever address they claim', async () => {
    const person = await addPerson(earnest);
    const guess = (at) => signIn(earnest.url, { email: person.email }, from(`192.0.2.${at}`));
    expect(await statuses(8, guess)).toEqual([...times(5, 401), ...times(3, 429)]);
    expect(await lastAddress()).toBe('127.0.0.1');
    const { status, headers } = await signIn(earnest.url, person);
    expect(status).toBe(429);
    expect(Number(headers['retry-after'])).toBeGreaterThan(800);
  });

  test('right passwords are not counted, and the session is only in a cookie', async () => {
    const person = await addPerson(earnest);
    for (let visit = 0; visit < 5; visit++) {
      expect(await signIn(earnest.url, person)).toMatchObject({ status: 200, body: '{}' });
    }
  });

  test('a body that is not a sign-in is refused', async () => {
    const send = async (body) => (await post(`${earnest.url}/auth/sign-in/email`, body)).status;
    expect(await send({ email: ['a@example.org'] })).toBe(400);
    expect(await send({ email: 'a\0@example.org', password: 'x' })).toBe(400);
    expect(await send({ email: 'a@example.org', password: 'x'.repeat(5000) })).toBe(413);
  });
});

describe('behind a TLS proxy', () => {
  let person;
  beforeAll(async () => {
    person = await addPerson(earnest);
    await earnest.process.stop();
    await earnest.start(['--public-url', proxy.url]);
    proxy.target = earnest.url;
  });

  test('the cookie is bound to this host and to https, and the headers say so', async () => {
    const { headers } = await signIn(proxy.url, person, { Origin: proxy.url });
    expect(headers['set-cookie']).toEqual([
      expect.stringMatching(
        /^__Host-earnest\.session=[^;]+; Max-Age=43200; Path=\/; HttpOnly; Secure; SameSite=Lax$/,
      ),
    ]);
    expect(headers).toMatchObject({
      'strict-transport-security': expect.stringMatching(/max-age=31536000/),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'cache-control': 'no-store',
    });
    expect(headers).not.toHaveProperty('x-powered-by');
  });

  test('a page of another site, even a neighbour, can neither sign in nor use the cookie', async () => {
    const Cookie = (await signIn(proxy.url, person)).headers['set-cookie'][0].split(';')[0];
    const ask = (headers) =>
      post(`${proxy.url}/graphql`, { query: '{ viewer { name } }' }, { Cookie, ...headers });
    expect((await ask({ Origin: proxy.url })).body).toContain(person.name);
    expect((await ask({ 'Sec-Fetch-Site': 'same-origin' })).body).toContain(person.name);
    for (const foreign of [
      { Origin: 'https://other.example' },
      { Origin: 'null' },
      { 'Sec-Fetch-Site': 'same-site' },
    ]) {
      expect((await ask(foreign)).status).toBe(403);
      expect((await signIn(proxy.url, person, foreign)).status).toBe(403);
    }
  });

  test('the address is the one that the proxy saw, not one that the client claims', async () => {
    await signIn(proxy.url, person, from('192.0.2.1'));
    expect(await lastAddress()).toBe('127.0.0.1');
  });

  // These two stand in for the proxy, to be clients at many addresses. An overlong password is
  // wrong without being hashed, which keeps them quick.
  const password = 'x'.repeat(200);

  test('one stranger locks out only themselves, but twenty guesses lock the account', async () => {
    const guess = (network) => (at) =>
      signIn(earnest.url, { ...person, password }, from(`2001:db8:${network}::${at + 1}`));
    expect(await statuses(7, guess(1))).toEqual([...times(5, 401), ...times(2, 429)]);
    expect((await signIn(earnest.url, person, from('192.0.2.9'))).status).toBe(200);
    for (const network of [2, 3, 4]) await statuses(5, guess(network));
    expect((await signIn(earnest.url, person, from('192.0.2.9'))).status).toBe(429);
  });

  test('one address gets fifty guesses across accounts', async () => {
    const guess = (at) =>
      signIn(earnest.url, { email: `person${at}@example.org`, password }, from('192.0.2.50'));
    expect(await statuses(52, guess)).toEqual([...times(50, 401), ...times(2, 429)]);
    expect(await lastAddress()).toBe('192.0.2.50');
  });
});
