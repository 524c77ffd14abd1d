import { Button, Group, NativeSelect } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { humanise, NO_VALUE } from '@/kit/format';
import { LongTable } from '@/kit/long-table';
import { Panel } from '@/kit/page';
import { useUrlState } from '@/kit/url-state';

export interface RunTable {
  name: string;
  columns: string[];
  rows: unknown[];
}

export interface SectionProps {
  /** The rows of a table, or none if the run lacks it. */
  rowsOf: <Row>(table: string) => Row[];
  summary: Record<string, unknown>;
}

/** A tab of the run's page, drawn from its tables. */
export interface RunSection {
  key: string;
  label: string;
  needs: string[];
  Content: ComponentType<SectionProps>;
}

type Row = Record<string, unknown>;

/** Any of a run's tables as it is stored, to read or to save. */
export function RunTables({ tables }: { tables: readonly RunTable[] }): ReactNode {
  const [params, update] = useUrlState();
  const table = tables.find(({ name }) => name === params.get('table')) ?? tables[0];
  const rows = table.rows as Row[];
  return (
    <Panel
      title="Tables"
      description="They name no student."
      actions={
        <Group gap="xs">
          <NativeSelect
            aria-label="Table"
            value={table.name}
            data={tables.map(({ name }) => ({ value: name, label: humanise(name) }))}
            onChange={(event) => update({ table: event.currentTarget.value })}
          />
          <Button
            variant="default"
            leftSection={<Download size={16} aria-hidden />}
            onClick={() => void download(table)}
          >
            Download CSV
          </Button>
        </Group>
      }
      flush
    >
      <LongTable
        key={table.name}
        label={humanise(table.name)}
        rows={rows}
        columns={table.columns.map((header) => ({
          header,
          numeric: rows.some((row) => typeof row[header] === 'number'),
          cell: (row: Row) => formatCell(row[header]),
        }))}
      />
    </Panel>
  );
}

function formatCell(value: unknown): string {
  if (typeof value === 'number' && !Number.isInteger(value))
    return value.toPrecision(4).replace('-', '−');
  return String(value ?? NO_VALUE);
}

async function download({ name, columns, rows }: RunTable): Promise<void> {
  const { default: Papa } = await import('papaparse');
  const csv = Papa.unparse(rows, { columns, escapeFormulae: true });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  link.download = `${name}.csv`;
  link.click();
  URL.revokeObjectURL(link.href);
}
