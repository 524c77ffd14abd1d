import type { Notice } from '@earnest/core/common';
import { matchObservations, type Observation, type StudentLessons } from '@earnest/core/gaming';
import type { ByteRows } from '@earnest/db';
import type { StoredDataset } from './dataset-kind';

/** A record as stored: a line of JSON with what was observed of the student, and then their data. */
export interface ObservedRecord {
  /** The internal id. */
  studentId: string;
  lesson: string;
  bytes: Uint8Array;
  observation?: Observation;
}

const NEW_LINE = 10;

export function packObserved(
  rows: StudentLessons,
  observations: readonly Observation[] | undefined,
  bytesAt: (row: number) => Uint8Array,
): { packed: ByteRows; notices: Notice[] } {
  const { byRow, notices } = matchObservations(rows, observations ?? []);
  const records = byRow.map((seen, row) => {
    const anonymous = seen ? { ...seen, studentId: undefined, lesson: undefined } : null;
    return Buffer.concat([Buffer.from(`${JSON.stringify(anonymous)}\n`), bytesAt(row)]);
  });
  const offsets = new Float64Array(records.length + 1);
  records.forEach(({ length }, at) => (offsets[at + 1] = offsets[at] + length));
  const bytes = new Uint8Array(offsets[records.length]);
  records.forEach((record, at) => bytes.set(record, offsets[at]));
  return { packed: { bytes, offsets }, notices };
}

export function observedRecords({
  studentIds,
  attributes,
  packed,
}: StoredDataset): ObservedRecord[] {
  const lessons = attributes.find(({ name }) => name === 'lesson')?.values;
  return Array.from(studentIds, (id, at) => {
    const record = packed.bytes.subarray(packed.offsets[at], packed.offsets[at + 1]);
    const lineEnd = record.indexOf(NEW_LINE);
    const seen = JSON.parse(
      new TextDecoder().decode(record.subarray(0, lineEnd)),
    ) as Observation | null;
    const who = { studentId: String(id), lesson: lessons?.[at] ?? '' };
    return {
      ...who,
      bytes: record.subarray(lineEnd + 1),
      observation: seen ? { ...seen, ...who } : undefined,
    };
  });
}
