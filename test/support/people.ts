import { randomUUID } from 'node:crypto';
import { apiClient } from './client';

/** Invites someone. `schools` are names, among the records that `earnest.admin` sees. */
export async function invite(earnest, { role = 'REVIEWER', schools = [], ...given } = {}) {
  const { name = `Test ${role.toLowerCase()}`, email = `${randomUUID()}@example.org` } = given;
  const known = await earnest.admin.query('{ schools(first: 1000) { nodes { id name } } }');
  const schoolIds = schools.map((wanted) => known.schools.nodes.find((s) => s.name === wanted).id);
  const { user, link } = await earnest.admin.mutate(
    'mutation ($input: UserInviteInput!) { userInvite(input: $input) { user { id } link { path } userErrors { message } } }',
    { input: { name, email, role, schoolIds } },
  );
  return { id: user.id, name, email, path: link.path };
}

export function setPassword(earnest, path, password) {
  return apiClient(earnest.url).mutate(
    'mutation ($secret: String!, $password: String!) { passwordSet(secret: $secret, password: $password) { userErrors { message } } }',
    { secret: path.split('#')[1], password },
  );
}

/** A person who has accepted their invitation. Use their signed-in `client`, or pass them to `signInAs`. */
export async function addPerson(earnest, options = {}) {
  const person = { ...(await invite(earnest, options)), password: 'a long test password' };
  await setPassword(earnest, person.path, person.password);
  return { ...person, client: await earnest.signIn(person) };
}
