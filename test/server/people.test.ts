import { apiClient } from '../support/client';
import { runCommand } from '../support/command';
import { startEarnest } from '../support/earnest';
import { examFiles } from '../support/exams';
import { maintain } from '../support/maintenance';
import { addPerson, invite, setPassword } from '../support/people';

let earnest, ada, nora, sam;
beforeAll(async () => {
  earnest = await startEarnest();
  await earnest.admin.analyse(examFiles({ students: 100, items: 30, compromised: 10 }));
  ada = await addPerson(earnest, { name: 'Ada', role: 'ADMIN' });
  nora = await addPerson(earnest, { name: 'Nora', schools: ['North'] });
  sam = await addPerson(earnest, { name: 'Sam', schools: ['South'] });
});
afterAll(() => earnest.stop());

const NEW_PASSWORD = 'another long password';
const update = ({ id }, input, client = earnest.admin) =>
  client.mutate(
    'mutation ($id: ID!, $input: UserUpdateInput!) { userUpdate(id: $id, input: $input) { userErrors { message } } }',
    { id, input },
  );
const newLink = async ({ id }, revoke = false) =>
  (
    await earnest.admin.mutate(
      'mutation ($id: ID!, $revoke: Boolean) { userLinkCreate(id: $id, revoke: $revoke) { link { path } userErrors { message } } }',
      { id, revoke },
    )
  ).link.path;
const codeOf = async (client, query = '{ schools { totalCount } }', variables = {}) =>
  (await client.request(query, variables)).errors?.[0].extensions.code;
const post = (client, route, body = {}) =>
  client.fetch(`/auth/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
const audited = async (filter) =>
  (
    await earnest.admin.query(
      'query ($filter: AuditEventFilter) { auditEvents(filter: $filter) { nodes { action actorName detail } } }',
      { filter },
    )
  ).auditEvents.nodes.reverse();

test('a reviewer sees their own details, and only the names of colleagues', async () => {
  const { viewer, assignees, node } = await nora.client.query(
    'query ($id: ID!) { viewer { user { email schools { name } } } assignees { name email role } node(id: $id) { ... on User { email schools { id } } } }',
    { id: sam.id },
  );
  expect(viewer.user).toEqual({ email: nora.email, schools: [{ name: 'North' }] });
  expect(assignees).toEqual([
    { name: 'Ada', email: null, role: null },
    { name: 'Nora', email: nora.email, role: 'REVIEWER' },
  ]);
  expect(node).toEqual({ email: null, schools: null });
});

test.each([
  '{ users { totalCount } }',
  '{ auditEvents { totalCount } }',
  'mutation { userInvite(input: { name: "A", email: "a@example.org", role: ADMIN }) { link { path } } }',
  'mutation ($id: ID!) { userUpdate(id: $id, input: { role: ADMIN }) { user { id } } }',
  'mutation ($id: ID!) { userLinkCreate(id: $id) { link { path } } }',
])('only an admin may: %s', async (query) => {
  expect(await codeOf(nora.client, query, { id: nora.id })).toBe('FORBIDDEN');
});

test('an address is used once, in any letter case, and only reviewers have schools', async () => {
  await expect(invite(earnest, { email: ` ${nora.email.toUpperCase()}` })).rejects.toThrow(
    /Nora already has/,
  );
  await expect(invite(earnest, { role: 'PROGRAM', schools: ['North'] })).rejects.toThrow(
    /Only a reviewer/,
  );
});

test('once there is an admin, the set-up link makes no other', async () => {
  await expect(earnest.createFirstAdmin()).rejects.toThrow(/has been used/);
});

test('a link works once, survives a short password, and is replaced by the next', async () => {
  const person = await invite(earnest);
  const path = await newLink(person);
  await expect(setPassword(earnest, person.path, NEW_PASSWORD)).rejects.toThrow(/has been used/);
  await expect(setPassword(earnest, path, 'short')).rejects.toThrow(/12 to 128/);
  const tries = await Promise.allSettled(
    [1, 2].map(() => setPassword(earnest, path, NEW_PASSWORD)),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('a reset ends the old password and its sessions, and lifts the throttle', async () => {
  const person = await addPerson(earnest);
  for (let guess = 0; guess < 5; guess++)
    await earnest.requestSignIn({ ...person, password: 'wrong' });
  expect((await earnest.requestSignIn(person)).status).toBe(429);
  await setPassword(earnest, await newLink(person), NEW_PASSWORD);
  expect(await codeOf(person.client)).toBe('UNAUTHENTICATED');
  expect((await earnest.requestSignIn(person)).status).toBe(401);
  await earnest.signIn({ ...person, password: NEW_PASSWORD });
});

test('a reset can end a stolen password before the link is used', async () => {
  const person = await addPerson(earnest);
  await newLink(person, true);
  expect(await codeOf(person.client)).toBe('UNAUTHENTICATED');
  expect((await earnest.requestSignIn(person)).status).toBe(401);
  await expect(newLink(ada, true)).rejects.toThrow(/last admin/);
});

test('changing a password needs the old one and ends other sessions, and all is audited', async () => {
  const person = await addPerson(earnest, { name: 'Changer' });
  const elsewhere = await earnest.signIn(person);
  const change = (currentPassword) =>
    post(person.client, 'change-password', { currentPassword, newPassword: NEW_PASSWORD });
  expect((await change('wrong')).status).toBe(401);
  const [cookie] = (await change(person.password)).headers.getSetCookie();
  const here = apiClient(earnest.url, { Cookie: cookie.split(';')[0] });
  expect([await codeOf(elsewhere), await codeOf(here)]).toEqual(['UNAUTHENTICATED', undefined]);
  await post(here, 'sign-out');
  expect(await codeOf(here)).toBe('UNAUTHENTICATED');
  expect((await audited({ actor: 'changer' })).map(({ action }) => action)).toEqual([
    'password.set',
    'session.started',
    'session.started',
    'session.refused',
    'password.changed',
    'session.ended',
  ]);
});

test('what a stranger types as an address is not recorded', async () => {
  await earnest.requestSignIn({ email: 'my real password', password: 'x' });
  expect((await audited({ actions: ['session.refused'] })).at(-1)).toEqual({
    action: 'session.refused',
    actorName: 'Someone unknown',
    detail: { address: '127.0.0.1', reason: 'wrong password' },
  });
});

test('a change of schools applies to the next request', async () => {
  const { schools } = await nora.client.query('{ schools { nodes { id name } } }');
  await update(sam, { schoolIds: [schools.nodes[0].id] });
  expect(await sam.client.query('{ schools { nodes { id name } } }')).toEqual({ schools });
});

test('disabling or demoting someone stops their sessions, links and tokens at once', async () => {
  const person = await addPerson(earnest, { role: 'ADMIN' });
  const { secret } = await person.client.mutate(
    'mutation { apiTokenCreate(input: { name: "Nightly", role: PROGRAM }) { secret userErrors { message } } }',
  );
  const [token, path] = [earnest.withToken(secret), await newLink(person)];
  await update(person, { disabled: true });
  expect(await codeOf(person.client)).toBe('UNAUTHENTICATED');
  expect(await codeOf(token)).toBe('UNAUTHENTICATED');
  expect(await (await earnest.requestSignIn(person)).text()).toMatch(/is disabled/);
  await update(person, { disabled: false });
  await expect(setPassword(earnest, path, NEW_PASSWORD)).rejects.toThrow(/has been used/);
  expect([await codeOf(person.client), await codeOf(token)]).toEqual([
    'UNAUTHENTICATED',
    undefined,
  ]);
  await update(person, { role: 'RESEARCHER' });
  expect(await codeOf(token)).toBe('UNAUTHENTICATED');
});

test('the last admin stays, even beside an unused invitation or when two go at once', async () => {
  await invite(earnest, { role: 'ADMIN' });
  await expect(update(ada, { disabled: true })).rejects.toThrow(/last admin/);
  await expect(update(ada, { role: 'PROGRAM' }, ada.client)).rejects.toThrow(/last admin/);
  const other = await addPerson(earnest, { role: 'ADMIN' });
  const both = await Promise.allSettled([ada, other].map((one) => update(one, { disabled: true })));
  expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('the command line lets a locked-out admin back in', async () => {
  await update(nora, { disabled: true });
  const link = await maintain(earnest, ['recover-admin', nora.email]);
  await setPassword(earnest, link, NEW_PASSWORD);
  const client = await earnest.signIn({ ...nora, password: NEW_PASSWORD });
  expect(await client.query('{ viewer { role } }')).toEqual({ viewer: { role: 'ADMIN' } });
  expect(await audited({ actions: ['user.recovered'] })).toHaveLength(1);
});

test('a mistyped folder is not taken for a new installation', () => {
  const { stderr } = runCommand(['recover-admin', nora.email, '--data', 'mistyped']);
  expect(stderr).toMatch(/There is no database in mistyped/);
});
