import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { cellAt, rowCount, type Table } from '@earnest/core/common';

export type Row = Record<string, string>;

const tally = { passed: 0, failed: 0 };

export function readRows(path: string): Row[] {
  return Papa.parse<Row>(readFileSync(path, 'utf8'), { header: true, skipEmptyLines: true }).data;
}

export function check(label: string, passed: boolean, measured: string): void {
  tally[passed ? 'passed' : 'failed']++;
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${label}: ${measured}`);
}

export function checkNear(label: string, found: number, expected: number, tolerance: number): void {
  check(
    label,
    Math.abs(found - expected) <= tolerance,
    `${Number(found.toFixed(6))} (expected ${expected})`,
  );
}

/** Compares columns row by row. A pair names our column and then the reference's. */
export function checkColumns(
  label: string,
  table: Table,
  reference: Row[],
  columns: readonly (string | [string, string])[],
  tolerance: number,
): void {
  for (const [ours, theirs] of columns.map((name) => (Array.isArray(name) ? name : [name, name]))) {
    const column = table.find(({ name }) => name === ours);
    const gaps = reference.map((row, at) => {
      const found = column ? cellAt(column, at) : undefined;
      if (row[theirs] === '' || row[theirs] === 'NA') return found === null ? 0 : NaN;
      return Math.abs(Number(found ?? NaN) - Number(row[theirs]));
    });
    const worst = Math.max(...gaps);
    const passed = worst <= tolerance && rowCount(table) === reference.length;
    check(`${label} ${ours}`, passed, `largest gap ${worst.toExponential(1)} (limit ${tolerance})`);
  }
}

export function finish(): void {
  console.log(`${tally.passed} passed, ${tally.failed} failed`);
  process.exitCode = tally.failed > 0 ? 1 : 0;
}
