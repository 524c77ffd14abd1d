import { Box, Table } from '@mantine/core';
import type { ReactNode } from 'react';

export interface DataColumn<Row> {
  header: string;
  /** Replaces the plain header, as with a sort button or a checkbox. */
  heading?: ReactNode;
  cell: (row: Row) => ReactNode;
  numeric?: boolean;
  /** Left out on a phone. */
  optional?: boolean;
  width?: number | string;
}

interface DataTableProps<Row> {
  /** What the table lists, for screen readers. */
  label: string;
  columns: readonly DataColumn<Row>[];
  rows: readonly Row[];
  rowKey?: (row: Row) => string;
}

export function DataTable<Row>({ label, columns, rows, rowKey }: DataTableProps<Row>): ReactNode {
  return (
    // Focusable, so that a table wider than the screen can be scrolled by keyboard.
    <Box role="group" aria-label={label} tabIndex={0} pos="relative" style={{ overflowX: 'auto' }}>
      <Table
        highlightOnHover
        aria-label={label}
        miw={columns.filter(({ optional, width }) => !optional && !width).length * 100}
      >
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ header, heading = header, numeric, optional, width }) => (
              <Table.Th
                key={header}
                scope="col"
                ta={numeric ? 'right' : undefined}
                w={width}
                visibleFrom={optional ? 'sm' : undefined}
              >
                {heading}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, at) => (
            <Table.Tr key={rowKey?.(row) ?? at}>
              {columns.map(({ header, cell, numeric, optional }) => (
                <Table.Td
                  key={header}
                  ta={numeric ? 'right' : undefined}
                  visibleFrom={optional ? 'sm' : undefined}
                >
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Box>
  );
}
