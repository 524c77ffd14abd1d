import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '@/kit/data-table';
import { Facts } from '@/kit/figures';
import { formatNumber, formatPercent, formatPValue, humanise } from '@/kit/format';
import { Panel } from '@/kit/page';
import type { Evidence, Result } from './evidence-query';

export function GamingSignals({
  result,
  evidence,
}: {
  result: Result;
  evidence: Evidence;
}): ReactNode {
  const { signals, flagRate, rushedSteps, longSteps, rushAllowance } = evidence;
  const values = result.values as { p_value?: number; pattern_clips: number };
  const trained = flagRate != null;
  return (
    <Panel
      title={trained ? 'What the detector noticed' : 'Patterns in this work'}
      description={
        trained
          ? 'The terms of the trained detector that did most to mark each action.'
          : 'Students who are struggling show these too, so a pattern counts only together with haste.'
      }
    >
      <Stack>
        {signals.length > 0 && (
          <DataTable
            label="What was noticed"
            rows={signals}
            columns={[
              { header: trained ? 'Term' : 'Pattern', cell: ({ name }) => humanise(name) },
              { header: 'Meaning', cell: ({ description }) => description },
              { header: 'Actions', numeric: true, cell: ({ actions }) => formatNumber(actions) },
            ]}
          />
        )}
        <Facts
          figures={[
            {
              label: 'Gaming rate',
              value: formatPercent(result.gamingRate),
              note: trained && `flagged from ${formatPercent(flagRate)}`,
            },
            {
              label: 'Rushed steps',
              value: `${rushedSteps} of ${longSteps}`,
              note: `the lesson allows for ${formatPercent(rushAllowance, 0)}`,
            },
            { label: 'Clips with a pattern', value: formatNumber(values.pattern_clips) },
            ...(values.p_value == null
              ? []
              : [{ label: 'p-value of the rushing', value: formatPValue(values.p_value) }]),
          ]}
        />
      </Stack>
    </Panel>
  );
}
