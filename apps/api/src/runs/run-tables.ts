import type { StoredTable } from '@earnest/domain/computation';
import { runTablesById } from '@earnest/domain/runs';
import { builder } from '../graphql/builder';
import { RunType } from './run';

const TableType = builder.objectRef<StoredTable>('Table').implement({
  description: "One of a run's tables, such as its item parameters. It names no student.",
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Which table this is.' }),
    columns: t.stringList({
      description: 'The column names, in order.',
      resolve: ({ columns }) => columns.map(({ name }) => name),
    }),
    rows: t.field({
      type: ['JSON'],
      description: 'One object per row, keyed by column name.',
      resolve: ({ columns, rows }) =>
        rows.map((row) => Object.fromEntries(columns.map(({ name }, at) => [name, row[at]]))),
    }),
  }),
});

builder.objectField(RunType, 'tables', (t) =>
  t.loadableList({
    type: TableType,
    description:
      'Its tables other than the results. Empty until it has succeeded. A researcher gets no row about fewer than 10 students, or about an attribute that is not allowed.',
    resolve: ({ id }) => id,
    load: async (ids: number[], { caller }) => {
      const tables = await runTablesById(caller, ids);
      return ids.map((id) => tables.get(id) ?? []);
    },
  }),
);
