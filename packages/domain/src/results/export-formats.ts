import { cellAt, rowCount, type Table } from '@earnest/core/common';
import { csvChunks } from '@earnest/formats/output';

/** The pieces of one table as CSV, with one header. */
export async function* csvText(pieces: AsyncIterable<Table>): AsyncGenerator<string> {
  let header = true;
  for await (const piece of pieces) {
    yield* csvChunks(piece, { header });
    header = false;
  }
}

/** The pieces of one table as one JSON object to a line, with numbers unrounded. */
export async function* jsonLinesText(pieces: AsyncIterable<Table>): AsyncGenerator<string> {
  for await (const piece of pieces) {
    const keys = piece.map(({ name }) => `${JSON.stringify(name)}:`);
    const line = (row: number): string =>
      `{${piece.map((column, at) => keys[at] + JSON.stringify(cellAt(column, row))).join(',')}}\n`;
    yield Array.from({ length: rowCount(piece) }, (_, row) => line(row)).join('');
  }
}
