import Papa from 'papaparse';
import { rowCount, type Table } from '@earnest/core/common';

const CHUNK_BYTES = 1 << 17;
/** Room for any number or boolean, and its separator. */
const WIDEST_NUMBER = 32;
/** Text that can stand in a cell as it is: it needs no quotes, and no spreadsheet would run it. */
const PLAIN_TEXT = /^(\w([\w .-]*\w)?)?$/;
const FORMULA = /^[=+\-@\t\r]/;
const [LINE_FEED, COMMA, MINUS, POINT, ZERO] = Buffer.from('\n,-.0');

/** A table as CSV, a piece at a time. Text that a spreadsheet would run gets a leading apostrophe. */
export function* csvChunks(table: Table, { header = true } = {}): Generator<string> {
  if (header) yield `${table.map((column) => textCell(column.name)).join(',')}\n`;
  const out = new CellWriter();
  for (let row = 0; row < rowCount(table); row++) {
    out.row(table, row);
    if (out.length >= CHUNK_BYTES) yield out.take();
  }
  if (out.length > 0) yield out.take();
}

export function toCsv(table: Table): string {
  return [...csvChunks(table)].join('');
}

function textCell(text: string): string {
  return PLAIN_TEXT.test(text) ? text : Papa.unparse([[text]], { escapeFormulae: FORMULA });
}

/** Writes digits straight into bytes, since making a string of each number took most of the time. */
class CellWriter {
  length = 0;
  private bytes = Buffer.allocUnsafe(2 * CHUNK_BYTES);

  row(table: Table, row: number): void {
    for (const { type, values } of table) {
      this.reserve(WIDEST_NUMBER);
      if (type === 'number') this.number(values[row]);
      else if (type === 'boolean') this.ascii(values[row] ? 'true' : 'false');
      else this.text(values[row]);
      this.bytes[this.length++] = COMMA;
    }
    this.bytes[this.length - 1] = LINE_FEED;
  }

  take(): string {
    const text = this.bytes.toString('utf8', 0, this.length);
    this.length = 0;
    return text;
  }

  private text(text: string): void {
    const cell = textCell(text);
    this.reserve(3 * cell.length + 1);
    if (cell.length < 16 && !/[^ -~]/.test(cell)) this.ascii(cell);
    else this.length += this.bytes.write(cell, this.length);
  }

  /** Eight decimals, or six significant digits for a small number such as a p-value. */
  private number(value: number): void {
    const size = Math.abs(value);
    if (Number.isNaN(value)) return;
    if (size >= 1e7) return this.ascii(String(value));
    if (size !== 0 && size < 1e-3) return this.ascii(String(Number(value.toPrecision(6))));
    const scaled = Math.round(size * 1e8);
    const whole = (scaled / 1e8) | 0;
    const decimals = (scaled - whole * 1e8) | 0;
    if (value < 0) this.bytes[this.length++] = MINUS;
    this.digits(whole, whole < 10 ? 1 : String(whole).length);
    if (decimals === 0) return;
    this.bytes[this.length++] = POINT;
    this.digits(decimals, 8);
    while (this.bytes[this.length - 1] === ZERO) this.length--;
  }

  private digits(value: number, count: number): void {
    for (let at = this.length + count - 1; at >= this.length; at--) {
      this.bytes[at] = ZERO + (value % 10);
      value = (value / 10) | 0;
    }
    this.length += count;
  }

  private ascii(text: string): void {
    for (let at = 0; at < text.length; at++) this.bytes[this.length++] = text.charCodeAt(at);
  }

  private reserve(bytes: number): void {
    if (this.length + bytes > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], 2 * (this.length + bytes));
  }
}
