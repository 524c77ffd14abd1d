import { startEarnest } from '../../support/earnest';
import { identifiersIn, seedDistrict } from './district';
import { eachObject } from './probes';
import { ROLES } from './rules';
import { fieldsOf, nodeTypes, Query } from './schema';

export const REFUSALS = ['FORBIDDEN', 'UNAUTHENTICATED'];

/** One seeded Earnest for all of a file's tests, and the means to question it as each role. */
export function useTrial() {
  let earnest, secrets;
  const ids = {};
  const trial = {
    district: undefined,
    /** The fields that have come back with a value, by role. */
    shown: Object.fromEntries(ROLES.map((role) => [role, new Set()])),

    client: (role, records = 'sample') =>
      trial.district.clients[role].withHeaders({ 'Earnest-Records': records }),

    /** What queries are generated from: the ids to try, and arguments that cannot be guessed. */
    plan: (role, records = 'sample') => ({
      role,
      ids: ids[records],
      pageSize: 20,
      given: {
        caseReport: { id: `"${trial.district.ownFlags[0].id}"` },
        comparison: { runIds: JSON.stringify(trial.district.overlappingRunIds) },
        studentByExternalId: { externalId: `"${trial.district.ownStudents[0].externalId}"` },
        score: {
          'sitting.responses': '[{ itemId: "Q01", score: 1 }, { itemId: "Q50", score: 0 }]',
        },
      },
    }),

    /** The real students are S0001 and so on. Nobody may meet one set of records while looking at the other. */
    leaksIn(text, role, records = 'sample') {
      const seesReal = records === 'real' && ['admin', 'program'].includes(role);
      const isMisplaced = (found) =>
        /^S\d{4}$/.test(found)
          ? !seesReal
          : records === 'real' && /^(SIM|Sample Student )\d{4}$/.test(found);
      return identifiersIn(text).filter((found) => secrets[role].has(found) || isMisplaced(found));
    },

    /** Sends a query, notes what it showed, and describes any leak or error that should not be. */
    async faultsOf({ query, allowed }, role, records = 'sample') {
      const answer = await trial.client(role, records).request(query);
      eachObject(answer.data, (object) => {
        // People may see all of their own account.
        if (role === 'reviewer' && object.id === trial.district.reviewerId) return;
        for (const [key, value] of Object.entries(object))
          if (value !== null && value.length !== 0)
            trial.shown[role].add(`${object.__typename}.${key}`);
      });
      const faults = (answer.errors ?? [])
        .filter(
          ({ extensions: { code } }) =>
            code !== 'BAD_USER_INPUT' && (allowed || !REFUSALS.includes(code)),
        )
        .map(({ message, path }) => `${path?.at(-1)}: ${message}`)
        .concat(trial.leaksIn(JSON.stringify(answer), role, records));
      const gist = query.replace(/n\d+: node.*fragment/, '').slice(0, 200);
      return faults.length > 0 ? [`${[...new Set(faults)].slice(0, 3).join('; ')} in ${gist}`] : [];
    },
  };

  beforeAll(async () => {
    earnest = await startEarnest({ args: ['--demo'] });
    trial.district = await seedDistrict(earnest);
    const { ownFlags, otherFlags, secrets: lists } = trial.district;
    secrets = Object.fromEntries(ROLES.map((role) => [role, new Set(lists[role])]));
    ids.sample = await idsByType(trial.client('admin'), [...ownFlags, ...otherFlags]);
    ids.real = await idsByType(trial.client('admin', 'real'), []);
  }, 300_000);
  afterAll(() => earnest.stop());
  return trial;
}

/** The flags' ids come first, so that a required id names something in the reviewer's school. */
async function idsByType(admin, flags) {
  const ids = Object.fromEntries(nodeTypes.map(({ name }) => [name, new Set()]));
  const ofType = (id) => ids[atob(id).split(':')[0]];
  for (const flag of flags)
    for (const { id } of [flag, flag.student, flag.result, flag.school, flag.class])
      ofType(id).add(id);
  for (const { name, type } of fieldsOf(Query)) {
    const listed = /^(\w+)Connection!$/.exec(type)?.[1];
    if (!ids[listed]) continue;
    // Runs and datasets differ by kind and status, so all of them are tried.
    const first = ['Run', 'Dataset'].includes(listed) ? 30 : 3;
    const data = await admin.query(`{ ${name}(first: ${first}) { nodes { id } } }`);
    for (const { id } of data[name].nodes) if (ids[listed].size < first) ids[listed].add(id);
  }
  return ids;
}
