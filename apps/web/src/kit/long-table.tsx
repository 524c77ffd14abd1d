import { Button, Group, Text } from '@mantine/core';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { DataTable } from './data-table';
import { formatNumber } from './format';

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
        <Group
          justify="space-between"
          px="md"
          py="xs"
          mih={50}
          style={{ borderTop: '1px solid var(--line)' }}
        >
          <Text size="sm" c="dimmed" role="status">
            {formatNumber(Math.min(shown, rows.length))} of {formatNumber(rows.length)} rows
          </Text>
          {shown < rows.length && (
            <Button size="xs" variant="default" onClick={() => setShown(shown + MORE_ROWS)}>
              Show more
            </Button>
          )}
        </Group>
      )}
    </>
  );
}
