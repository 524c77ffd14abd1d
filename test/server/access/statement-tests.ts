import { isLeafType, getNamedType } from 'graphql';
import { WORKED_OUT_ON_REQUEST } from '../../../apps/api/src/graphql/field-costs';
import { selectionOf } from './probes';
import { mayHave } from './rules';
import { FIELDS, fieldsOf, Query, schema } from './schema';

export function testStatementCounts(trial) {
  async function measure(list, first, selection) {
    const admin = trial.client('admin');
    const counted = async () => {
      const metrics = await (await admin.fetch('/metrics')).text();
      return Number(
        /^earnest_sql_statements_total\{source="application"\} (\d+)/m.exec(metrics)[1],
      );
    };
    const before = await counted();
    const data = await admin.query(`{ ${list}(first: ${first}) { nodes { ${selection} } } }`);
    return { rows: data[list].nodes.length, statements: (await counted()) - before };
  }

  test('the fields that cost extra exist', () => {
    expect(FIELDS.map(({ name }) => name)).toEqual(expect.arrayContaining(WORKED_OUT_ON_REQUEST));
  });

  // A longer page may reach a type that the shorter did not, which takes one more batch.
  test('no field of any list takes a statement for each row', async () => {
    const growing = [];
    let compared = 0;
    for (const { name: list, type } of fieldsOf(Query).filter((field) =>
      /Connection!$/.test(field.type),
    )) {
      const listed = schema.getType(String(type).replace('Connection!', ''));
      const fields = fieldsOf(listed).filter(
        (field) =>
          mayHave('admin', listed, field) &&
          !WORKED_OUT_ON_REQUEST.includes(`${listed.name}.${field.name}`),
      );
      const isLeaf = (field) => isLeafType(getNamedType(field.type));
      for (const group of [
        fields.filter(isLeaf),
        ...fields.filter((field) => !isLeaf(field)).map((field) => [field]),
      ]) {
        const selection = group
          .map((field) =>
            selectionOf(field, {
              ...trial.plan('admin'),
              pageSize: 2,
              skipped: WORKED_OUT_ON_REQUEST,
            }),
          )
          .join(' ');
        const long = await measure(list, 25, selection);
        if (long.rows < 8) break;
        const short = await measure(list, 2, selection);
        if (long.statements - short.statements >= long.rows - 2)
          growing.push(`${list}: ${selection.slice(0, 60)}`);
        compared++;
      }
    }
    expect(growing).toEqual([]);
    expect(compared).toBeGreaterThan(25);
  });
}
