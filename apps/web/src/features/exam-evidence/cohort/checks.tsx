import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Facts } from '@/kit/figures';
import { formatBayesFactor, formatNumber, formatPercent } from '@/kit/format';
import { LongTable } from '@/kit/long-table';
import { Panel } from '@/kit/page';
import type { SectionProps } from '../../runs/run-tables';
import { FitChart, type FitBin } from './fit-chart';

type Cutoff = Record<'false_alarm_rate' | 'bayes_factor' | 'slr', number>;
type Signal = { item_id: string } & Record<
  'flagged_answers' | 'observed' | 'expected' | 'excess' | 'excess_of_others',
  number
>;

const SIGNAL_FIGURES = [
  ['Flagged students', 'flagged_answers', 0],
  ['Their mean score', 'observed', 2],
  ['Expected', 'expected', 2],
  ['Excess', 'excess', 2],
  ['Excess of other students', 'excess_of_others', 2],
] as const;

export function Checks({ rowsOf, summary }: SectionProps): ReactNode {
  const [differences, changes] = ['null_fit', 'change_fit'].map(rowsOf<FitBin>);
  const signals = rowsOf<Signal>('item_signal');
  const verdict = (fits: unknown): string => (fits ? 'Fits' : 'Does not fit');
  return (
    <>
      {differences.length > 0 && (
        <Panel
          title="Does the honest model fit?"
          description="Bars are this cohort; lines are simulated honest students given the same items. Only the right tail should stand above the fitted line."
        >
          <Stack>
            <FitChart bins={differences} x="slr" label="Signed likelihood ratio" />
            <Facts
              figures={[
                {
                  label: 'Fitted honest difference',
                  value: verdict(summary.honestModelFits),
                  note: `Mean ${formatNumber(Number(summary.honestMean), 2)}, SD ${formatNumber(Number(summary.honestSd), 2)}. Flags rest on this.`,
                },
                {
                  label: 'Equal abilities, as in the paper',
                  value: verdict(summary.equalAbilitiesFit),
                },
              ]}
            />
          </Stack>
        </Panel>
      )}
      {differences.length > 0 && (
        <Panel
          title="Simulation-based cut-offs"
          description="The Bayes factors that the simulated honest students pass."
        >
          <Facts
            figures={rowsOf<Cutoff>('cutoffs').map((cutoff) => ({
              label: `Passed by ${formatPercent(cutoff.false_alarm_rate)}`,
              value: formatBayesFactor(Math.log(cutoff.bayes_factor)),
              note: `Signed likelihood ratio: ${formatNumber(cutoff.slr, 2)}`,
            }))}
          />
        </Panel>
      )}
      {changes.length > 0 && (
        <Panel
          title="Does the honest model fit?"
          description="Bars are this cohort; the line is the fitted model of ordinary changes. Only the right tail should stand above it."
        >
          <FitChart
            bins={changes}
            x="wrong_to_right"
            label="Answers changed from wrong to right (last bar: or more)"
          />
        </Panel>
      )}
      {signals.length > 0 && (
        <Panel
          title="Which items carry the signal?"
          description="How far flagged students scored above their other work. Compare the items with each other, not with zero."
          flush
        >
          <LongTable
            label="Signal by item"
            rows={signals}
            columns={[
              { header: 'Item', cell: (row) => row.item_id },
              ...SIGNAL_FIGURES.map(([header, key, digits]) => ({
                header,
                numeric: true,
                cell: (row: Signal) => formatNumber(row[key], digits),
              })),
            ]}
          />
        </Panel>
      )}
    </>
  );
}
