import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { apiClient } from '../support/client';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';

const RATE = 200;
let earnest, admin, run;

beforeAll(async () => {
  earnest = await startEarnest({ env: { EARNEST_RATE_LIMIT: String(RATE) } });
  run = await earnest.admin.analyse(examFiles({ prevalence: 0.15 }));
});
// Each test has a token, and so an allowance of requests, of its own.
beforeEach(async () => (admin = await earnest.withRole('ADMIN')));
afterAll(() => earnest.stop());

async function refusal(query, variables) {
  const { errors } = await admin.request(query, variables);
  return errors && `${errors[0].extensions.code}: ${errors[0].message}`;
}

const post = (body, type = 'application/json') =>
  admin.fetch('/graphql', { method: 'POST', headers: { 'Content-Type': type }, body });

test('the GraphQL over HTTP audit finds no error, while forged requests are refused', async () => {
  const results = await auditServer({ url: `${earnest.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status === 'error').map(({ name }) => name)).toEqual([]);
  // These are what a page on another site can make a browser send.
  for (const response of [
    await post('{"query":"{ __typename }"}', 'text/plain'),
    await admin.fetch('/graphql?query={__typename}'),
  ])
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining('CSRF'),
    ]);
});

test('depth is limited, through fragments too, but introspection works', async () => {
  const nested = (levels) =>
    `{ run(id: "${run.id}") { ...F0 } } fragment F${levels} on Run { id }` +
    Array.from(
      { length: levels },
      (_, at) => `fragment F${at} on Run { results(first: 1) { nodes { run { ...F${at + 1} } } } }`,
    ).join(' ');
  expect(await refusal(nested(4))).toBeUndefined();
  expect(await refusal(nested(5))).toMatch(/^QUERY_TOO_DEEP: .* 15, and this query has 17/);
  expect(await refusal(getIntrospectionQuery())).toBeUndefined();
});

test('aliases, page size and the length of a query are limited', async () => {
  const aliased = (count) =>
    `{ ${Array.from({ length: count }, (_, at) => `a${at}: __typename`).join(' ')} }`;
  expect(await refusal(aliased(100))).toBeUndefined();
  expect(await refusal(aliased(101))).toMatch(/^TOO_MANY_ALIASES/);
  for (const size of [1001, -1, 2 ** 31 - 1])
    expect(await refusal(`{ flags(first: ${size}) { nodes { id } } }`)).toMatch(
      /^BAD_USER_INPUT: .* 0 to 1000/,
    );
  expect(await refusal(`{ ${'__typename '.repeat(4000)} }`)).toMatch(
    /^GRAPHQL_PARSE_FAILED: .*4000 tokens/,
  );
});

test('cost is counted with variables and their defaults applied', async () => {
  const query = `query ($runs: Int = 1000, $results: Int) {
    runs(first: $runs) { nodes { results(last: $results) { edges { node { id } } } } } }`;
  // 100 + (1 + 1000 × (100 + 1 + 1000 × 2)), by the rule in docs/api.md.
  expect(await refusal(query, { results: 1000 })).toMatch(/^QUERY_TOO_COSTLY: .* has 2,101,101/);
  expect(await refusal(query, { runs: 10, results: 1000 })).toBeUndefined();
  const evidence =
    'query ($n: Int) { flags(first: $n) { nodes { result { sittingEvidence { secure { score } } } } } }';
  expect(await refusal(evidence, { n: 2 })).toBeUndefined();
  expect(await refusal(evidence, { n: 100 })).toMatch(/^QUERY_TOO_COSTLY/);
});

test('fragments that double at each step are refused without being expanded', async () => {
  const steps = Array.from(
    { length: 60 },
    (_, at) => `fragment F${at} on Query { ...F${at + 1} ...F${at + 1} }`,
  );
  expect(
    await refusal(`{ ...F0 } ${steps.join(' ')} fragment F60 on Query { __typename }`),
  ).toMatch(/^GRAPHQL_VALIDATION_FAILED: Maximum fragment reuse/);
});

test('a body that is too large or not JSON gets a clear error', async () => {
  const outcome = async (response) => [
    response.status,
    (await response.json()).errors[0].extensions.code,
  ];
  expect(await outcome(await post(JSON.stringify({ query: ' '.repeat(10 * 2 ** 20) })))).toEqual([
    413,
    'BODY_TOO_LARGE',
  ]);
  expect(await outcome(await post('{"query": '))).toEqual([400, 'BAD_REQUEST']);
});

const SEARCH = 'query ($text: String) { students(filter: { search: $text }) { totalCount } }';
const START =
  'mutation ($settings: JSON) { runStart(input: { kind: CALIBRATION, settings: $settings }) { run { id } } }';
test.each([
  ['NUL in a variable', SEARCH, { text: 'a\0b' }],
  ['half a surrogate pair', SEARCH, { text: 'a\ud83d' }],
  ['NUL in a literal', '{ students(filter: { search: "\\u0000" }) { totalCount } }'],
  ['NUL in a key', START, { settings: { 'a\0': 1 } }],
  ['endless nesting', START, { settings: JSON.parse('['.repeat(500) + ']'.repeat(500)) }],
  ['NUL in an id', `{ node(id: "${btoa('User:\0')}") { id } }`],
  ['an id of another type', `{ result(id: "${btoa('Run:1')}") { id } }`],
  ['an id of no type', `{ node(id: "${btoa('Nothing:1')}") { id } }`],
  ['NUL in a cursor', `{ students(after: "${btoa('["\\u0000",1]')}") { nodes { id } } }`],
  ['the year 0', '{ flags(filter: { from: "0000-01-01" }) { totalCount } }'],
])("%s is the caller's error", async (_, query, variables = {}) => {
  expect(await refusal(query, variables)).toMatch(/^(BAD_USER_INPUT|GRAPHQL_VALIDATION_FAILED)/);
});

test('whole characters outside the basic plane are accepted', async () => {
  expect(await refusal(SEARCH, { text: '𠮷😀' })).toBeUndefined();
});

test('the request rate is limited for each caller separately', async () => {
  const ask = (client) =>
    client.fetch('/graphql?query={__typename}', {
      headers: { 'Content-Type': 'application/json' },
    });
  const responses = await Promise.all(Array.from({ length: RATE + 1 }, () => ask(admin)));
  const [refused, ...others] = responses.filter(({ ok }) => !ok);
  expect([refused.status, others.length]).toEqual([429, 0]);
  expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
  expect((await refused.json()).errors[0].extensions.code).toBe('RATE_LIMITED');
  expect((await ask(apiClient(earnest.url))).status).toBe(200);
});

test.each([
  `flags(first: $first) { totalCount nodes { student { name school { name } } school { name } class { name school { name } }
    test { name } events { type } assignee { name } result { values scoreDifference { logBf } run { summary dataset { name } } } } }`,
  `run(id: "RUN") { results(first: $first) { totalCount nodes { status student { externalId school { name } } run { tables { name } } } } }`,
  `students(first: $first) { totalCount nodes { name school { name } enrolments { school { name } } } }`,
  `flagChanges(first: $first) { nodes { student { externalId } events { type } } }`,
])('a nested page takes no more SQL statements when it is larger: %#', async (selection) => {
  const counted = async () => {
    const metrics = await (await admin.fetch('/metrics')).text();
    return Number(/^earnest_sql_statements_total\{source="application"\} (\d+)/m.exec(metrics)[1]);
  };
  const statementsFor = async (first) => {
    const before = await counted();
    const data = await admin.query(`query ($first: Int) { ${selection.replace('RUN', run.id)} }`, {
      first,
    });
    const [page] = Object.values(data.run ?? data);
    expect(page.nodes).toHaveLength(first);
    return (await counted()) - before;
  };
  const few = await statementsFor(2);
  expect(few).toBeGreaterThan(3);
  expect(await statementsFor(50)).toBe(few);
});
