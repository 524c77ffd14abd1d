import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { RunStatusBadge } from '@/features/runs/run-status';
import { graphql } from '@/generated';
import type { ResearchRunFragment as Run } from '@/generated/graphql';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { formatMoment, formatNumber } from '@/kit/format';
import { ViewLink } from '@/kit/view-link';
import { BundleButton } from './bundle-button';
import { WHOLE_DATASET } from './run-labels';

graphql(`
  fragment ResearchRun on Run {
    ...RunName
    status
    error
    batchId
    resultCount
    flaggedCount
    bundlePath
    createdAt
  }
`);

const NAMES = {
  cohort: ({ cohort }: Run) => cohort?.name ?? WHOLE_DATASET,
  analysis: ({ analysis, analysisVersion }: Run) => `${analysis?.name}, version ${analysisVersion}`,
};

const WHEN: DataColumn<Run>[] = [
  { header: 'Data', cell: ({ dataset }) => dataset?.name },
  { header: 'Started', cell: ({ createdAt }) => formatMoment(createdAt) },
];

interface ResearchRunTableProps {
  label: string;
  runs: Run[];
  /** What tells these runs apart. */
  by: keyof typeof NAMES;
}

export function ResearchRunTable({ label, runs, by }: ResearchRunTableProps): ReactNode {
  const columns: DataColumn<Run>[] = [
    {
      header: by === 'cohort' ? 'Cohort' : 'Analysis',
      cell: (run) => (
        <>
          <ViewLink section="runs" id={run.id}>
            {NAMES[by](run)}
          </ViewLink>
          {run.error && (
            <Text size="xs" c="dimmed" maw={480}>
              {run.error}
            </Text>
          )}
        </>
      ),
    },
    ...(by === 'analysis' ? WHEN : []),
    { header: 'Status', cell: ({ status }) => <RunStatusBadge status={status} /> },
    { header: 'Results', numeric: true, cell: (run) => formatNumber(run.resultCount || null) },
    {
      header: 'Meet the flag rule',
      numeric: true,
      cell: (run) => formatNumber(run.resultCount ? run.flaggedCount : null),
    },
    {
      header: 'Bundle',
      cell: (run) => <BundleButton path={run.bundlePath} of={NAMES[by](run)} />,
    },
  ];
  return <DataTable label={label} columns={columns} rows={runs} rowKey={({ id }) => id} />;
}
