import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** Each table's rows in a backup file, sorted. */
export function rowsOfBackup(path) {
  const tables = {};
  for (const line of gunzipSync(readFileSync(path)).toString().trim().split('\n')) {
    const { table, rows } = JSON.parse(line);
    if (table) tables[table] = [...(tables[table] ?? []), ...rows].sort();
  }
  return tables;
}
