import { isEnumType } from 'graphql';
import { slotsOf } from './arguments';
import { queryOn, selectionOf } from './probes';
import { mayHave } from './rules';
import { FIELDS, Mutation, nodeTypes, Query } from './schema';

/** Each argument, filter and order that a role can use, with a way to put a value there. */
function slotsFor(plan) {
  const { role } = plan;
  // Of a role's own mutations, only those on flags can be tried without changing the records.
  const usable = FIELDS.filter(
    ({ type, field }) =>
      mayHave(role, type, field) &&
      (type === Query ||
        nodeTypes.includes(type) ||
        (type === Mutation && /^flag/.test(field.name))),
  );
  return usable.flatMap(({ type, field, name }) =>
    slotsOf(field).map((slot) => ({
      ...slot,
      name: `${name}(${slot.path})`,
      changes: type === Mutation,
      queryWith(literal) {
        const selection = selectionOf(field, plan, { [slot.path]: literal });
        return type === Mutation ? `mutation { ${selection} }` : queryOn(type, selection, plan);
      },
    })),
  );
}

export function testArguments(trial) {
  test.each(['reviewer', 'researcher'])(
    'for a %s, a hidden record is no different from one that does not exist',
    async (role) => {
      const [flag] = trial.district.otherFlags;
      const hidden =
        role === 'reviewer'
          ? [flag, flag.student, flag.result, flag.school, flag.class]
          : [flag, flag.student];
      const differences = [];
      let compared = 0;
      for (const { name, type, idOf, changes, queryWith } of slotsFor(trial.plan(role))) {
        const ids = hidden
          .map(({ id }) => [id, atob(id).split(':')[0]])
          .filter(([, kind]) => kind === idOf || (type.name === 'ID' && !idOf));
        const texts =
          type.name === 'String' && !changes ? [flag.student.externalId, flag.student.name] : [];
        for (const pair of [
          ...ids.map(([id, kind]) => [id, btoa(`${kind}:987654`)]),
          ...texts.map((text) => [text, 'Nobody 9999']),
        ]) {
          const [real, absent] = await Promise.all(
            pair.map(async (value) =>
              JSON.stringify(
                await trial.client(role).request(queryWith(`"${value}"`)),
                (key, inner) => (key === 'locations' ? undefined : inner),
              ).replaceAll(value, '…'),
            ),
          );
          expect(real).not.toContain('GRAPHQL_VALIDATION_FAILED');
          if (real !== absent)
            differences.push(`${name}: ${real.slice(0, 300)} but ${absent.slice(0, 300)}`);
          compared++;
        }
      }
      expect(differences).toEqual([]);
      expect(compared).toBeGreaterThan(15);
    },
  );

  test.each(['reviewer', 'researcher'])(
    'no order or grouping shows a %s more, even inside cursors',
    async (role) => {
      const faults = [];
      for (const { type, queryWith } of slotsFor(trial.plan(role)).filter(
        (slot) => isEnumType(slot.type) && !slot.changes,
      )) {
        for (const { name } of type.getValues())
          faults.push(...(await trial.faultsOf({ query: queryWith(name), allowed: true }, role)));
      }
      expect(faults).toEqual([]);
    },
  );

  test("a reviewer's counts and rates are those of their own school", async () => {
    const counts = (role, filter) =>
      trial.client(role)
        .query(`{ flags(filter: ${filter}) { totalCount } students(filter: ${filter}) { totalCount }
      flagCounts(filter: ${filter}) { use status count } flagRates(by: TEST, filter: ${filter}) { use results flagged } }`);
    const own = await counts('reviewer', '{}');
    expect(own).toEqual(await counts('admin', `{ schoolId: "${trial.district.school.id}" }`));
    expect(own.students.totalCount).toBe(trial.district.ownStudents.length);
    const { result, flagChanges } = await trial.client('reviewer')
      .query(`{ flagChanges { totalCount }
    result(id: "${trial.district.ownFlags.find(({ use }) => use === 'PREKNOWLEDGE').result.id}") { run { results { totalCount } } } }`);
    expect([result.run.results.totalCount, flagChanges.totalCount]).toEqual([
      own.students.totalCount,
      own.flags.totalCount,
    ]);
  });

  test('a researcher cannot find pseudonyms by listing outside ids in a cohort', async () => {
    const externalIds = trial.district.ownStudents.slice(0, 12).map(({ externalId }) => externalId);
    const { errors } = await trial
      .client('researcher')
      .request(
        'mutation ($input: CohortCreateInput!) { cohortCreate(input: $input) { cohort { id } } }',
        { input: { name: 'Known', externalIds } },
      );
    expect(errors).toMatchObject([{ extensions: { code: 'FORBIDDEN' } }]);
  });
}
