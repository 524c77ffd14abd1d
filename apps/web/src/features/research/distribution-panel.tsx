import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { MeasureFragment } from '@/generated/graphql';
import { Chart, SERIES } from '@/kit/chart';
import { DataTable } from '@/kit/data-table';
import { Disclosure } from '@/kit/disclosure';
import { formatNumber } from '@/kit/format';
import { Panel } from '@/kit/page';
import { heightFor, labelledRows } from './label-axis';

const PERCENTILES = ['5th', '25th', 'Median', '75th', '95th'];

interface DistributionProps {
  measure: MeasureFragment;
  labels: Map<string, string>;
  axis: string;
  actions: ReactNode;
}

export function DistributionPanel({
  measure,
  labels,
  axis,
  actions,
}: DistributionProps): ReactNode {
  const rows = measure.rows.map(({ run, percentiles }) => ({
    label: labels.get(run.id) ?? '',
    ...Object.fromEntries(PERCENTILES.map((name, at) => [name, percentiles?.[at]])),
  })) as ({ label: string } & Record<string, number>)[];
  const summary = rows
    .map(
      (row) =>
        `${row.label}: median ${formatNumber(row.Median, 2)}, with 90% from ${formatNumber(row['5th'], 2)} to ${formatNumber(row['95th'], 2)}.`,
    )
    .join(' ');
  const box = { y: 'label', insetTop: 7, insetBottom: 7, stroke: SERIES.base };
  return (
    <Panel
      title="Distribution"
      description="Each box holds the middle half of the students, and its line the middle 90%. The bar is the median."
      actions={actions}
    >
      <Stack>
        <Chart
          summary={summary}
          height={heightFor(rows)}
          options={(plot, width) =>
            labelledRows(
              plot,
              width,
              rows.map(({ label }) => label),
              { label: axis },
              [
                plot.ruleY(rows, { y: 'label', x1: '5th', x2: '25th', stroke: SERIES.base }),
                plot.ruleY(rows, { y: 'label', x1: '75th', x2: '95th', stroke: SERIES.base }),
                plot.barX(rows, {
                  ...box,
                  x1: '25th',
                  x2: '75th',
                  fill: SERIES.base,
                  fillOpacity: 0.2,
                }),
                plot.tickX(rows, { ...box, x: 'Median', strokeWidth: 3 }),
              ],
            )
          }
        />
        <Disclosure label="Percentiles as a table">
          <DataTable
            label="Percentiles"
            rows={rows}
            columns={[
              { header: 'Run', cell: ({ label }) => label },
              ...PERCENTILES.map((name) => ({
                header: name,
                numeric: true,
                cell: (row: Record<string, number>) => formatNumber(row[name], 3),
              })),
            ]}
          />
        </Disclosure>
      </Stack>
    </Panel>
  );
}
