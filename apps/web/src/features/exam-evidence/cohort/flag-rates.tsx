import type { ReactNode } from 'react';
import type { DataColumn } from '@/kit/data-table';
import { formatNumber, formatPercent, humanise } from '@/kit/format';
import { LongTable } from '@/kit/long-table';
import { Panel } from '@/kit/page';
import { ToneBadge } from '@/kit/tone';
import type { SectionProps } from '../../runs/run-tables';
import { useAttributeChoice } from './attribute-choice';

type Rate = Record<'attribute' | 'value', string> &
  Record<'students' | 'flags' | 'rate' | 'low' | 'high', number> & { lopsided: boolean };

export function FlagRates({ rowsOf }: SectionProps): ReactNode {
  const { attribute, rows, control } = useAttributeChoice(rowsOf<Rate>('flag_rates'));
  const columns: DataColumn<Rate>[] = [
    { header: humanise(attribute), cell: ({ value }) => value },
    { header: 'Students', numeric: true, cell: ({ students }) => formatNumber(students) },
    { header: 'Flags', numeric: true, cell: ({ flags }) => formatNumber(flags) },
    { header: 'Flag rate', numeric: true, cell: ({ rate }) => formatPercent(rate) },
    {
      header: '95% interval',
      numeric: true,
      cell: ({ low, high }) => `${formatPercent(low)} to ${formatPercent(high)}`,
    },
    {
      header: 'Against the rest',
      cell: ({ lopsided }) =>
        lopsided ? <ToneBadge tone="caution">Far higher</ToneBadge> : 'Does not stand out',
    },
  ];
  return (
    <Panel
      title="Flag rates"
      description="Who flags fall on. A high rate may be a real difference or a bias in the test. No attribute ever enters a student’s own evidence."
      actions={control}
      flush
    >
      <LongTable
        label="Flag rates"
        columns={columns}
        rows={rows.sort((left, right) => right.low - left.low)}
      />
    </Panel>
  );
}
