import * as z from 'zod';
import { startsOf, type FeatureTable } from '@earnest/core/gaming';
import { readFeatureTable } from '@earnest/formats/tutor';
import type { DatasetCodec } from './dataset-kind';
import { observedRecords, packObserved } from './observed-records';

/** A student's lesson is packed as 32-bit floats: each feature's values in turn, and then any labels. */
interface FeatureTableContent {
  names: string[];
  labelled: boolean;
}

export const featureTableCodec: DatasetCodec<FeatureTable> = {
  roles: ['features', 'observations'],
  settings: z.object({}),
  accumulates: false,

  async read({ features, observations }) {
    const { table, notices } = await readFeatureTable({ features, observations });
    const { starts, labels } = table;
    const columns = labels ? [...table.columns, labels] : table.columns;
    const records = packObserved(table, table.observations, (group) =>
      Buffer.concat(
        columns.map(
          (column) => new Uint8Array(column.slice(starts[group], starts[group + 1]).buffer),
        ),
      ),
    );
    return {
      content: { names: table.names, labelled: labels !== undefined } satisfies FeatureTableContent,
      studentIds: table.studentIds,
      // Not `lessons`: a researcher's groups are not lessons of the district's tutor.
      attributes: [{ name: 'lesson', values: table.lessons }],
      packed: records.packed,
      notices: [...notices, ...records.notices],
    };
  },

  unpack([dataset]) {
    const { names, labelled } = dataset.content as FeatureTableContent;
    const width = names.length + Number(labelled);
    const records = observedRecords(dataset);
    const values = records.map(({ bytes }) => new Float32Array(new Uint8Array(bytes).buffer));
    const starts = startsOf(values.map(({ length }) => length / width));
    const columns = Array.from({ length: width }, (_, k) => {
      const column = new Float32Array(starts[records.length]);
      values.forEach((own, group) => {
        const rows = own.length / width;
        column.set(own.subarray(k * rows, (k + 1) * rows), starts[group]);
      });
      return column;
    });
    const observations = records.flatMap(({ observation }) => observation ?? []);
    const input = {
      studentIds: records.map(({ studentId }) => studentId),
      lessons: records.map(({ lesson }) => lesson),
      starts,
      names,
      columns: columns.slice(0, names.length),
      labels: columns[names.length],
      observations: observations.length > 0 ? observations : undefined,
    };
    return { input, subjects: dataset };
  },
};
