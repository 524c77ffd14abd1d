import { testArguments } from './argument-tests';
import { callOf } from './arguments';
import { COVERED_FIELDS } from './covered-fields';
import { testDownloads } from './download-tests';
import { probesOf } from './probes';
import { mayHave, ROLES, ROLES_BY_PART, rolesFor } from './rules';
import { FIELDS, fieldsOf, Mutation, nodeTypes, objectTypes, Query } from './schema';
import { testStatementCounts } from './statement-tests';
import { REFUSALS, useTrial } from './trial';

const trial = useTrial();

test('every field has an access rule, and every rule a part of the schema', () => {
  expect(
    FIELDS.filter(({ type, field }) => !rolesFor(type, field)).map(({ name }) => name),
  ).toEqual([]);
  const parts = new Set([...objectTypes, ...FIELDS].map(({ name }) => name));
  const ruled = [...ROLES_BY_PART.keys(), ...COVERED_FIELDS].filter((part) => part[0] !== '*');
  expect(ruled.filter((part) => !parts.has(part))).toEqual([]);
});

test.each(ROLES)(
  '%s is shown all and only what the rules allow, from the root and from every node',
  async (role) => {
    const faults = [];
    for (const records of ['sample', 'real']) {
      const plan = trial.plan(role, records);
      // The real records add only what the sample lacks: enrolments, and failed and previewed imports.
      const types = nodeTypes.filter(
        ({ name }) =>
          plan.ids[name].size > 0 &&
          (records === 'sample' || ['Dataset', 'Run', 'Student'].includes(name)),
      );
      for (const probe of [Query, ...types].flatMap((type) => probesOf(type, plan)))
        faults.push(...(await trial.faultsOf(probe, role, records)));
    }
    const forbidden = FIELDS.filter(({ type, field }) => !mayHave(role, type, field));
    faults.push(...forbidden.map(({ name }) => name).filter((name) => trial.shown[role].has(name)));
    expect(faults).toEqual([]);
  },
);

test('the records have something in every guarded place, so silence above means refusal', () => {
  const guarded = [...ROLES_BY_PART].filter(
    ([part, roles]) => roles.length < ROLES.length && !part.startsWith('Mutation.'),
  );
  const seen = (part) =>
    ROLES.some(
      (role) => trial.shown[role].has(part) || trial.shown[role].has(`${part}.__typename`),
    );
  // Only a mutation returns a link.
  expect(guarded.map(([part]) => part).filter((part) => !seen(part))).toEqual(['AccessLink']);
});

test.each(ROLES.filter((role) => role !== 'admin'))(
  '%s is refused every mutation that is not theirs',
  async (role) => {
    const accepted = [];
    for (const field of fieldsOf(Mutation).filter((each) => !mayHave(role, Mutation, each))) {
      const answer = await trial
        .client(role)
        .request(`mutation { ${callOf(field, trial.plan(role))} { __typename } }`);
      if (!REFUSALS.includes(answer.errors?.[0].extensions.code))
        accepted.push([field.name, answer]);
    }
    expect(accepted).toEqual([]);
  },
);

describe('arguments', () => testArguments(trial));
describe('downloads', () => testDownloads(trial));
describe('SQL statements', () => testStatementCounts(trial));
