import { cellAt, rowCount, type Cell, type Column, type Table } from '@earnest/core/common';

/** One of a run's tables, as it is kept in JSON. */
export interface StoredTable {
  name: string;
  columns: { name: string; type: Column['type'] }[];
  rows: Cell[][];
}

export function toStoredTable(name: string, table: Table): StoredTable {
  return {
    name,
    columns: table.map((column) => ({ name: column.name, type: column.type })),
    rows: Array.from({ length: rowCount(table) }, (_, row) =>
      table.map((column) => cellAt(column, row)),
    ),
  };
}
