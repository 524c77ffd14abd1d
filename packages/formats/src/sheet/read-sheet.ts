import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Papa from 'papaparse';
import { FileError } from './file-error';
import type { InputFile } from './input-file';

/** Receives each data row, as wide as the header, with its number in the file. Cells are not trimmed. */
export type RowReader = (cells: string[], row: number) => void;

/**
 * The one road from a user's file to rows of text. `begin` gets the header and returns the
 * function that reads the rows.
 */
export async function readSheet(
  file: InputFile,
  begin: (header: string[]) => RowReader,
): Promise<void> {
  const text = legacyHookDecode(await buffer(file.open()));
  let readRow: RowReader | undefined;
  let width = 0;
  let row = 0;
  Papa.parse<string[]>(text, {
    delimitersToGuess: [',', ';', '\t'],
    skipEmptyLines: true,
    step({ data: cells, errors }) {
      row++;
      if (errors.some((error) => error.type === 'Quotes')) {
        throw new FileError(
          { file: file.name, row },
          'a quote is never closed. Close it or remove it.',
        );
      }
      if (!readRow) {
        width = cells.length;
        readRow = begin(cells.map((cell) => cell.trim()));
      } else if (cells.length === width) readRow(cells, row);
      else {
        throw new FileError(
          { file: file.name, row },
          `this row has ${cells.length} cells and the header has ${width}. Give every row one cell per column.`,
        );
      }
    },
  });
  if (row < 2) throw new FileError({ file: file.name }, 'there are no rows below the header.');
}
