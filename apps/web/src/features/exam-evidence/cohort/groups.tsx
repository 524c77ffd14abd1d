import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Chart, SERIES } from '@/kit/chart';
import type { DataColumn } from '@/kit/data-table';
import { formatCount, formatNumber, formatPValue } from '@/kit/format';
import { LongTable } from '@/kit/long-table';
import { Panel } from '@/kit/page';
import { ToneBadge } from '@/kit/tone';
import type { SectionProps } from '../../runs/run-tables';
import { axis } from '../axis';
import { useAttributeChoice } from './attribute-choice';

interface Group {
  attribute: string;
  group: string;
  students: number;
  flags: number;
  mean_evidence: number;
  p_adjusted: number;
  flagged: boolean;
}

export function Groups({ rowsOf }: SectionProps): ReactNode {
  const { rows, control } = useAttributeChoice(rowsOf<Group>('groups'));
  const columns: DataColumn<Group>[] = [
    { header: 'Group', cell: ({ group }) => group },
    { header: 'Students', numeric: true, cell: ({ students }) => formatNumber(students) },
    { header: 'Flags', numeric: true, cell: ({ flags }) => formatNumber(flags) },
    { header: 'Mean evidence', numeric: true, cell: (row) => formatNumber(row.mean_evidence, 2) },
    { header: 'Adjusted p', numeric: true, cell: (row) => formatPValue(row.p_adjusted) },
    {
      header: 'Outcome',
      cell: ({ flagged }) =>
        flagged ? <ToneBadge tone="caution">Stands out</ToneBadge> : 'Ordinary',
    },
  ];
  return (
    <Panel
      title="Groups"
      description="A group stands out if it holds more evidence than its size and the usual spread between groups explain, allowing for how many were compared. That says nothing of any one member."
      actions={control}
      flush
    >
      <Box p="md">
        <Chart
          summary={`${rows.filter(({ flagged }) => flagged).length} of ${formatCount(rows.length, 'group')} stand out.`}
          height={260}
          legend={[
            { mark: '○', color: SERIES.base, label: 'Ordinary' },
            { mark: '◆', color: SERIES.focus, label: 'Stands out' },
          ]}
          options={(plot) => ({
            marginLeft: 56,
            x: axis('Students flagged (%)', {
              inset: 10,
              domain: [0, Math.max(10, ...rows.map(flaggedPercent))],
            }),
            y: axis('Mean evidence (SDs)', { inset: 10 }),
            marks: [
              plot.ruleY([0], { stroke: SERIES.muted }),
              plot.dot(
                rows.filter(({ flagged }) => !flagged),
                { x: flaggedPercent, y: 'mean_evidence', stroke: SERIES.base, title: 'group' },
              ),
              plot.dot(
                rows.filter(({ flagged }) => flagged),
                {
                  x: flaggedPercent,
                  y: 'mean_evidence',
                  fill: SERIES.focus,
                  symbol: 'diamond2',
                  r: 6,
                  title: 'group',
                },
              ),
            ],
          })}
        />
      </Box>
      <LongTable label="Groups" columns={columns} rows={rows} />
    </Panel>
  );
}

function flaggedPercent({ flags, students }: Group): number {
  return (100 * flags) / students;
}
