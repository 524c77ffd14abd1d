import {
  cellAt,
  countOf,
  InputError,
  rowCount,
  type Column,
  type Table,
} from '@earnest/core/common';
import type { Cell as SheetCell } from 'write-excel-file/node';

/** The library builds the whole workbook in memory. */
const MOST_CELLS = 1_000_000;
const LONGEST_TEXT = 32_767;
const ROWS_MEASURED = 200;

/** A table as a workbook. Text is typed and formatted as text, so `007` and `=1+1` stay as they are. */
export async function toXlsx(table: Table, sheet = 'Earnest'): Promise<Buffer> {
  const rows = rowCount(table);
  if (rows * table.length > MOST_CELLS) {
    throw new InputError(
      `A workbook may hold ${countOf(MOST_CELLS, 'cell')}, and ${countOf(rows, 'row')} would need more. Export as CSV, or choose fewer rows.`,
    );
  }
  const { default: writeWorkbook } = await import('write-excel-file/node');
  const header = table.map(({ name }) => ({
    value: name,
    type: String,
    fontWeight: 'bold' as const,
  }));
  const body = Array.from({ length: rows }, (_, row) =>
    table.map((column) => sheetCell(column, row)),
  );
  const columns = table.map((column) => ({ width: widthOf(column) }));
  return writeWorkbook([header, ...body], { sheet, columns, stickyRowsCount: 1 }).toBuffer();
}

function sheetCell(column: Column, row: number): SheetCell {
  const value = cellAt(column, row);
  if (typeof value === 'string')
    return { value: value.slice(0, LONGEST_TEXT), type: String, format: '@' };
  return value === Infinity || value === -Infinity ? String(value) : value;
}

function widthOf({ name, type, values }: Column): number {
  const texts = type === 'text' ? values.slice(0, ROWS_MEASURED) : [];
  return Math.min(60, 2 + Math.max(10, name.length, ...texts.map((text) => text.length)));
}
