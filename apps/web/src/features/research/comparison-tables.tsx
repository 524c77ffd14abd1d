import type { ReactNode } from 'react';
import { sizeLabel } from '@/features/cohorts/cohort-labels';
import type { ComparisonQuery } from '@/generated/graphql';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { formatNumber } from '@/kit/format';
import { Panel } from '@/kit/page';
import { settingLabel } from '@/kit/settings-form';
import { ViewLink } from '@/kit/view-link';
import { BundleButton } from './bundle-button';

interface TableProps {
  comparison: ComparisonQuery['comparison'];
  labels: Map<string, string>;
}

type Run = TableProps['comparison']['runs'][number];

export function OverlapPanel({ comparison: { overlaps }, labels }: TableProps): ReactNode {
  if (overlaps.length === 0) return null;
  return (
    <Panel
      flush
      title="Shared students"
      description="These runs are not independent, so their intervals should not be read as if they were."
    >
      <DataTable
        label="Shared students"
        rows={overlaps}
        columns={[
          { header: 'Run', cell: ({ runs }) => labels.get(runs[0].id) },
          { header: 'Other run', cell: ({ runs }) => labels.get(runs[1].id) },
          {
            header: 'Students in both',
            numeric: true,
            cell: ({ students }) => sizeLabel(students),
          },
        ]}
      />
    </Panel>
  );
}

function figuresOf({ summary }: Run): Map<string, number> {
  return new Map(
    Object.entries(summary ?? {}).filter(
      (entry): entry is [string, number] => typeof entry[1] === 'number',
    ),
  );
}

/** The runs' own headline figures, which every kind of analysis has, and their bundles. */
export function SummaryPanel({ comparison: { runs }, labels }: TableProps): ReactNode {
  const names = [...new Set(runs.flatMap((run) => [...figuresOf(run).keys()]))].sort();
  const rows = [
    ...names.map((name) => ({
      label: settingLabel(name),
      of: (run: Run): ReactNode => {
        const value = figuresOf(run).get(name);
        return formatNumber(
          value,
          runs.every((one) => Number.isInteger(figuresOf(one).get(name) ?? 0)) ? 0 : 3,
        );
      },
    })),
    {
      label: 'Bundle',
      of: ({ id, bundlePath }: Run): ReactNode => (
        <BundleButton path={bundlePath} of={labels.get(id)} />
      ),
    },
  ];
  const columns = runs.map((run): DataColumn<(typeof rows)[number]> => ({
    header: labels.get(run.id) ?? '',
    heading: (
      <ViewLink section="runs" id={run.id}>
        {labels.get(run.id)}
      </ViewLink>
    ),
    numeric: true,
    cell: ({ of }) => of(run),
  }));
  return (
    <Panel flush title="Each run’s own figures">
      <DataTable
        label="Each run’s own figures"
        rows={rows}
        columns={[{ header: 'Figure', cell: ({ label }) => label }, ...columns]}
      />
    </Panel>
  );
}
