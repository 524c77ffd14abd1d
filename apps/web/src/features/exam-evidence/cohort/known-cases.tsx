import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { Facts } from '@/kit/figures';
import { formatNumber, formatPercent } from '@/kit/format';
import { Panel } from '@/kit/page';
import type { SectionProps } from '../../runs/run-tables';
import { EvidenceScatter, type ScatterPoint } from './evidence-scatter';
import { RocCharts, STATISTIC_NAMES, type RocPoint } from './roc-chart';

type Side = { known: boolean } & Record<
  'students' | 'percent_slr_above' | 'percent_bf_above' | 'flags',
  number
>;

const COLUMNS: DataColumn<Side>[] = [
  { header: 'Group', cell: ({ known }) => (known ? 'Already suspected' : 'Others') },
  { header: 'Students', numeric: true, cell: ({ students }) => formatNumber(students) },
  {
    header: 'Likelihood ratio above 1.64',
    numeric: true,
    cell: (row) => formatPercent(row.percent_slr_above / 100),
  },
  {
    header: 'Bayes factor above 3',
    numeric: true,
    cell: (row) => formatPercent(row.percent_bf_above / 100),
  },
  { header: 'Flagged by this run', numeric: true, cell: ({ flags }) => formatNumber(flags) },
];

export function KnownCases({ rowsOf }: SectionProps): ReactNode {
  const points = rowsOf<ScatterPoint & { known: boolean }>('known_scatter');
  const scatter = {
    others: points.filter(({ known }) => !known),
    cases: points.filter(({ known }) => known),
    caseLabel: 'Already suspected',
  };
  return (
    <>
      <Panel
        title="Students already suspected"
        description="Suspected is not proven, and the list played no part in any result."
        flush
      >
        <DataTable label="Known cases" columns={COLUMNS} rows={rowsOf<Side>('known_cases')} />
      </Panel>
      <Panel
        title="Where they stand"
        description="Dashed lines are the paper’s cut-offs. A large cohort is thinned evenly."
      >
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <EvidenceScatter {...scatter} x="slr" />
          <EvidenceScatter {...scatter} x="p_value" />
        </SimpleGrid>
      </Panel>
      <Panel
        title="How well each statistic finds them"
        description="The figures are ROC areas up to a false alarm rate of 10%: 1 is perfect and 0.05 is chance."
      >
        <Stack>
          <RocCharts points={rowsOf<RocPoint>('known_roc')} />
          <Facts
            columns={6}
            figures={rowsOf<{ statistic: string; truncated_area: number }>('known_roc_areas').map(
              (row) => ({
                label: STATISTIC_NAMES[row.statistic],
                value: formatNumber(row.truncated_area, 2),
              }),
            )}
          />
        </Stack>
      </Panel>
    </>
  );
}
