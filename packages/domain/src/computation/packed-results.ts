import type { StudentResults } from '@earnest/core/analysis';
import { columnValues, indexes, type Cell, type Column } from '@earnest/core/common';
import type { ByteRows } from '@earnest/db';
import type { Subjects } from '../dataset-kinds';

/** Each result is one little-endian double per column. Text is stored as its place in `labels`. */
export interface ResultColumn {
  name: string;
  type: Column['type'];
  labels?: string[];
}

/** A run's results in the order of their rank. */
export interface PackedResults extends Subjects {
  columns: ResultColumn[];
  positions: Int32Array;
  ok: Uint8Array;
  flagged: Uint8Array;
  posteriors: Float64Array;
  /** Of the flagged results only. */
  strengths: string[];
  values: ByteRows;
}

export function packResults({ table, ranking }: StudentResults, subjects: Subjects): PackedResults {
  const keys = ranking.map((value) => (Number.isNaN(value) ? -Infinity : value));
  const positions = indexes(keys.length).sort(
    (left, right) => keys[right] - keys[left] || left - right,
  );
  const values = new Float64Array(positions.length * table.length);
  const columns = table.map((column, at): ResultColumn => {
    const { numbers, labels } = asNumbers(column);
    for (let rank = 0; rank < positions.length; rank++) {
      values[rank * table.length + at] = numbers[positions[rank]];
    }
    return { name: column.name, type: column.type, labels };
  });
  const ranked = (ids: Int32Array): Int32Array => positions.map((position) => ids[position]);
  const status = columnValues(table, 'status', 'text');
  const flagged = columnValues(table, 'flagged', 'boolean');
  const strength = columnValues(table, 'strength', 'text');
  const posterior = table.find(({ name }) => name === 'posterior')?.values;
  return {
    columns,
    positions,
    studentIds: ranked(subjects.studentIds),
    lessonIds: ranked(subjects.lessonIds),
    schoolIds: ranked(subjects.schoolIds),
    classIds: ranked(subjects.classIds),
    ok: new Uint8Array(positions.map((position) => Number(status[position] === 'ok'))),
    flagged: new Uint8Array(positions.map((position) => flagged[position])),
    posteriors: keys.map((_, rank) => Number(posterior?.[positions[rank]])),
    strengths: Array.from(
      positions.filter((position) => flagged[position]),
      (position) => strength[position],
    ),
    values: {
      bytes: new Uint8Array(values.buffer),
      offsets: new Float64Array(positions.length + 1).map((_, rank) => rank * table.length * 8),
    },
  };
}

function asNumbers(column: Column): { numbers: Float64Array; labels?: string[] } {
  if (column.type !== 'text') return { numbers: new Float64Array(column.values) };
  const labels = [...new Set(column.values)];
  const codes = new Map(labels.map((label, code) => [label, code]));
  return {
    numbers: new Float64Array(column.values.map((label) => codes.get(label) ?? NaN)),
    labels,
  };
}

/** One result's values, by the column names of the command line's table. */
export function unpackResult(
  columns: readonly ResultColumn[],
  bytes: Uint8Array,
): Record<string, Cell> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const cell = ({ type, labels }: ResultColumn, value: number): Cell => {
    if (type === 'number') return Number.isFinite(value) ? value : null;
    return type === 'boolean' ? value === 1 : labels?.[value] || null;
  };
  return Object.fromEntries(
    columns.map((column, at) => [column.name, cell(column, view.getFloat64(at * 8, true))]),
  );
}
