/** A number column marks "no value" with NaN; every writer turns that into an empty cell or null. */
export type Column =
  | { name: string; type: 'number'; values: Float64Array }
  | { name: string; type: 'boolean'; values: Uint8Array }
  | { name: string; type: 'text'; values: readonly string[] };

export type Cell = number | boolean | string | null;

/** Results by column, so that a million rows are a few typed arrays. */
export type Table = readonly Column[];

export function numberColumn(name: string, values: ArrayLike<number>): Column {
  const typed = values instanceof Float64Array ? values : Float64Array.from(values);
  return { name, type: 'number', values: typed };
}

export function booleanColumn(name: string, values: Uint8Array): Column {
  return { name, type: 'boolean', values };
}

export function textColumn(name: string, values: readonly string[]): Column {
  return { name, type: 'text', values };
}

/** A small table from its rows. The first row sets the columns and their types. */
export function tableOfRows(rows: readonly Record<string, number | boolean | string>[]): Table {
  return Object.entries(rows[0] ?? {}).map(([name, first]) => {
    if (typeof first === 'string')
      return textColumn(
        name,
        rows.map((row) => String(row[name])),
      );
    const values = rows.map((row) => Number(row[name]));
    return typeof first === 'boolean'
      ? booleanColumn(name, Uint8Array.from(values))
      : numberColumn(name, values);
  });
}

export function rowCount(table: Table): number {
  return table[0]?.values.length ?? 0;
}

export function cellAt(column: Column, row: number): Cell {
  switch (column.type) {
    case 'number':
      return Number.isNaN(column.values[row]) ? null : column.values[row];
    case 'boolean':
      return column.values[row] === 1;
    case 'text':
      return column.values[row] || null;
  }
}

type ValuesByType = { [Kind in Column as Kind['type']]: Kind['values'] };

/** The values of a column that the caller knows the table to have. */
export function columnValues<Type extends Column['type']>(
  table: Table,
  name: string,
  type: Type,
): ValuesByType[Type] {
  const column = table.find((candidate) => candidate.name === name && candidate.type === type);
  if (!column) throw new Error(`The table has no ${type} column "${name}".`);
  return column.values as ValuesByType[Type];
}
