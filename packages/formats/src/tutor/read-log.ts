import type { Notice } from '@earnest/core/common';
import { readSheet, type InputFile } from '../sheet';
import { ActionRows, type ReadLog } from './action-rows';
import { logColumns } from './log-columns';
import type { TutorReadingSettings } from './settings';

export async function readLog(file: InputFile, settings: TutorReadingSettings): Promise<ReadLog> {
  const notices: Notice[] = [];
  let rows: ActionRows | undefined;
  const sheet = await readSheet(
    file,
    (header, { headerRow, sample }) => {
      const columns = logColumns(
        header,
        sample,
        settings,
        { file: file.name, row: headerRow },
        notices,
      );
      rows = new ActionRows(
        columns,
        (column) => ({ file: file.name, column: header[column] }),
        settings,
      );
      return rows.reader();
    },
    { strayQuotes: true },
  );
  if (!rows) throw new Error('A sheet with rows has a header.');
  if (rows.timestamps.needsRereading())
    return readLog(file, { ...settings, dateOrder: 'day-first' });
  const read = rows.finish(sheet.rows);
  return { ...read, notices: [...sheet.notices, ...notices, ...read.notices] };
}
