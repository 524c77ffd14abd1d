import Papa from 'papaparse';
import { rowCount, type Column, type Table } from '@earnest/core/common';

const ROWS_PER_CHUNK = 2000;
/** Text that can stand in a cell as it is: it needs no quotes, and no spreadsheet would run it. */
const PLAIN_TEXT = /^(\w([\w .-]*\w)?)?$/;
const FORMULA = /^[=+\-@\t\r]/;

/** A table as CSV, a piece at a time. Text that a spreadsheet would run gets a leading apostrophe. */
export function* csvChunks(table: Table, { header = true } = {}): Generator<string> {
  if (header) yield `${table.map((column) => textCell(column.name)).join(',')}\n`;
  const cells = table.map(cellWriter);
  const rows = rowCount(table);
  for (let first = 0; first < rows; first += ROWS_PER_CHUNK) {
    let chunk = '';
    for (let row = first; row < Math.min(first + ROWS_PER_CHUNK, rows); row++) {
      chunk += cells[0](row);
      for (let column = 1; column < cells.length; column++) chunk += `,${cells[column](row)}`;
      chunk += '\n';
    }
    yield chunk;
  }
}

export function toCsv(table: Table): string {
  return [...csvChunks(table)].join('');
}

function cellWriter({ type, values }: Column): (row: number) => string {
  if (type === 'number') return (row) => numberCell(values[row]);
  if (type === 'boolean') return (row) => (values[row] ? 'true' : 'false');
  return (row) => textCell(values[row]);
}

function textCell(text: string): string {
  return PLAIN_TEXT.test(text) ? text : Papa.unparse([[text]], { escapeFormulae: FORMULA });
}

/** Eight decimals, or six significant digits for a small number such as a p-value. */
function numberCell(value: number): string {
  if (Number.isNaN(value)) return '';
  if (value !== 0 && Math.abs(value) < 1e-3) return String(Number(value.toPrecision(6)));
  return String(Math.round(value * 1e8) / 1e8);
}
