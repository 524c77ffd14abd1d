import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { Disclosure } from '@/kit/disclosure';
import { formatNumber, formatPValue, humanise, NO_VALUE } from '@/kit/format';
import { Panel } from '@/kit/page';
import { Loaded } from '@/kit/states';
import { METRIC_LABELS, TransferMap, type Metric, type TransferRow } from './transfer-map';

const TRANSFER_TABLES = graphql(`
  query TransferTables($id: ID!) {
    run(id: $id) {
      tables {
        name
        rows
      }
    }
  }
`);

type Row = Record<string, string | number | null>;

const words = (header: string, name: string): DataColumn<Row> => ({
  header,
  cell: (row) => humanise(String(row[name])),
});
const figure = (header: string, name: string, digits = 2): DataColumn<Row> => ({
  header,
  numeric: true,
  cell: (row) => formatNumber(row[name] as number | null, digits),
});
const MEASURE: DataColumn<Row> = {
  header: 'Measure',
  cell: ({ metric }) => METRIC_LABELS[metric as Metric],
};
const P: DataColumn<Row> = {
  header: 'p',
  numeric: true,
  cell: ({ p_value: p }) => (p === null ? NO_VALUE : formatPValue(Number(p))),
};

const SUMMARIES: Record<string, [string, DataColumn<Row>[]]> = {
  conditions: [
    'Means, and tests against chance',
    [
      words('Trained and tested on', 'condition'),
      MEASURE,
      figure('Mean', 'mean'),
      figure('Z', 'z_against_chance'),
      P,
    ],
  ],
  comparisons: [
    'Comparisons, as in the paper’s Tables 2 to 4',
    [
      figure('Table', 'paper_table', 0),
      MEASURE,
      words('First', 'first'),
      figure('First mean', 'first_mean'),
      words('Second', 'second'),
      figure('Second mean', 'second_mean'),
      figure('Z', 'z'),
      P,
    ],
  ],
  breadth: [
    'Do more lessons help, beyond more students?',
    [
      MEASURE,
      figure('R², sample size', 'r2_size'),
      figure('R², with lessons', 'r2_size_and_lessons'),
      figure('F(1, df)', 'f'),
      figure('df', 'df', 0),
      P,
      words('Status', 'status'),
    ],
  ],
};

export function TransferFindings({ runId }: { runId: string }): ReactNode {
  return (
    <Panel
      title="Does it transfer to a new lesson?"
      description="Each row is a detector trained in the same way on other lessons. The outlined cells of the “All but” rows are the best guide to a new lesson."
    >
      <Loaded query={useApi(TRANSFER_TABLES, { id: runId })}>
        {({ run }) => {
          const rowsOf = (name: string): unknown[] =>
            run?.tables.find((table) => table.name === name)?.rows ?? [];
          return (
            <Stack gap="xs">
              <div>
                <TransferMap rows={rowsOf('transfer') as TransferRow[]} />
              </div>
              {Object.entries(SUMMARIES).map(([name, [label, columns]]) => (
                <Disclosure key={name} label={label}>
                  <DataTable label={label} columns={columns} rows={rowsOf(name) as Row[]} />
                </Disclosure>
              ))}
            </Stack>
          );
        }}
      </Loaded>
    </Panel>
  );
}
