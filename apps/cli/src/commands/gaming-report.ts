import { cellAt, rowCount, type Column, type Table } from '@earnest/core/common';
import { say } from '../terminal/report';

const TITLES = {
  conditions: 'Means over test lessons, and Z against chance',
  comparisons: 'Comparisons, as in Tables 2 to 4 of Baker, Corbett, Koedinger and Roll (2006)',
  breadth: 'Do more lessons help, beyond more students? F(1, df) on held-out lessons',
};

/** The transfer study's summary tables, in aligned columns. */
export function reportStudy(tables: Record<string, Table>): void {
  for (const [name, title] of Object.entries(TITLES)) {
    const columns = tables[name].map(alignedCells);
    const lines = Array.from({ length: rowCount(tables[name]) + 1 }, (_, row) =>
      columns
        .map((cells) => cells[row])
        .join('  ')
        .trimEnd(),
    );
    say(`\n${title}\n${lines.join('\n')}`);
  }
}

function alignedCells(column: Column): string[] {
  const cells = Array.from({ length: column.values.length }, (_, row) => {
    const cell = cellAt(column, row) ?? '–';
    if (typeof cell !== 'number' || ['paper_table', 'df'].includes(column.name))
      return String(cell);
    return column.name === 'p_value' && cell < 0.001 ? '<0.001' : cell.toFixed(3);
  });
  const width = Math.max(column.name.length, ...cells.map((cell) => cell.length));
  return [column.name, ...cells].map((cell) =>
    column.type === 'number' ? cell.padStart(width) : cell.padEnd(width),
  );
}
