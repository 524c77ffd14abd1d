import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { MeasureFragment } from '@/generated/graphql';
import { DataTable } from '@/kit/data-table';
import { formatNumber, formatPercent, formatPValue } from '@/kit/format';
import { Panel } from '@/kit/page';
import { Callout } from '@/kit/tone';
import { ForestPlot, type ForestRow } from './forest-plot';

graphql(`
  fragment EstimateRange on Estimate {
    value
    low
    high
  }
`);

graphql(`
  fragment Measure on Measure {
    rows {
      run {
        id
      }
      students
      percentiles
      estimate {
        ...EstimateRange
      }
    }
    combined {
      ...EstimateRange
    }
    test {
      chiSquare
      degreesOfFreedom
      pValue
      caveat
    }
  }
`);

const LEVEL = 0.05;

interface MeasureProps {
  title: string;
  description: string;
  axis: string;
  isShare?: boolean;
  measure: MeasureFragment;
  labels: Map<string, string>;
}

/** One quantity across runs: a forest plot, its figures, and the test of whether they differ. */
export function MeasurePanel({
  title,
  description,
  axis,
  isShare = false,
  measure,
  labels,
}: MeasureProps): ReactNode {
  const format = (value: number): string =>
    isShare ? formatPercent(value) : formatNumber(value, 3);
  const range = ({ low, high }: ForestRow): string => `${format(low)} to ${format(high)}`;
  const isSeveral = measure.rows.length > 1;
  const rows: ForestRow[] = [
    ...measure.rows.map(({ run, students, estimate }) => ({
      ...estimate,
      students,
      label: labels.get(run.id) ?? '',
    })),
    ...(measure.combined && isSeveral ? [{ ...measure.combined, label: 'All together' }] : []),
  ];
  return (
    <Panel title={title} description={description}>
      <Stack>
        <SimpleGrid cols={{ base: 1, lg: 2 }}>
          <ForestPlot
            rows={rows}
            axis={axis}
            isShare={isShare}
            summary={rows
              .map((row) => `${row.label}: ${format(row.value)}, ${range(row)}.`)
              .join(' ')}
          />
          <DataTable
            label={title}
            rows={rows}
            columns={[
              {
                header: 'Run (students)',
                cell: ({ label, students }) =>
                  students ? `${label} (${formatNumber(students)})` : <strong>{label}</strong>,
              },
              { header: 'Estimate', numeric: true, cell: ({ value }) => format(value) },
              {
                header: '95% interval',
                numeric: true,
                cell: (row) => <span style={{ whiteSpace: 'nowrap' }}>{range(row)}</span>,
              },
            ]}
          />
        </SimpleGrid>
        {isSeveral && <TestResult test={measure.test} />}
      </Stack>
    </Panel>
  );
}

function TestResult({ test }: Pick<MeasureFragment, 'test'>): ReactNode {
  if (!test)
    return <Callout tone="neutral">There is no variation between these runs to test.</Callout>;
  const { chiSquare, degreesOfFreedom, pValue, caveat } = test;
  const p = formatPValue(pValue).replace(/^(?!<)/, '= ');
  const finding =
    pValue < LEVEL
      ? 'They differ by more than chance would explain'
      : 'Chance could explain the differences';
  return (
    <Callout
      tone={caveat ? 'caution' : 'info'}
      title={caveat ? 'This test should not be relied on' : finding}
    >
      χ²({degreesOfFreedom}) = {formatNumber(chiSquare, 2)}, p {p}, allowing for any students that
      the runs share.
      {caveat && ` ${caveat}`}
    </Callout>
  );
}
