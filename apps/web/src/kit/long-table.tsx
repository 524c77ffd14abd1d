import { Button } from '@mantine/core';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { DataTable } from './data-table';
import { formatNumber } from './format';
import { TableFoot } from './table-foot';

const FIRST_ROWS = 20;
const MORE_ROWS = 100;

/** A table whose rows are all loaded already, shown a stretch at a time. */
export function LongTable<Row>({
  rows,
  ...table
}: ComponentProps<typeof DataTable<Row>>): ReactNode {
  const [shown, setShown] = useState(FIRST_ROWS);
  return (
    <>
      <DataTable {...table} rows={rows.slice(0, shown)} />
      {rows.length > FIRST_ROWS && (
        <TableFoot
          note={`${formatNumber(Math.min(shown, rows.length))} of ${formatNumber(rows.length)} rows`}
        >
          {' '}
          {shown < rows.length && (
            <Button size="xs" variant="default" onClick={() => setShown(shown + MORE_ROWS)}>
              Show more
            </Button>
          )}
        </TableFoot>
      )}
    </>
  );
}
