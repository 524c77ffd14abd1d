import { booleanColumn, numberColumn, textColumn, type Table } from './table';

/** A small table from its rows. The first row gives the columns and their types. */
export function tableOf(rows: readonly Record<string, string | number | boolean>[]): Table {
  return Object.entries(rows[0] ?? {}).map(([name, first]) => {
    const values = rows.map((row) => row[name]);
    if (typeof first === 'string') return textColumn(name, values.map(String));
    if (typeof first === 'number') return numberColumn(name, values.map(Number));
    return booleanColumn(name, Uint8Array.from(values, Number));
  });
}
