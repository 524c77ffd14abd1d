import type { ReactNode } from 'react';
import type { EstimateRangeFragment } from '@/generated/graphql';
import { Chart, SERIES } from '@/kit/chart';
import { heightFor, labelledRows } from './label-axis';

export interface ForestRow extends EstimateRangeFragment {
  label: string;
  /** Absent from the row that combines the others. */
  students?: number;
}

interface ForestPlotProps {
  rows: ForestRow[];
  axis: string;
  isShare: boolean;
  summary: string;
}

export function ForestPlot({ rows, axis, isShare, summary }: ForestPlotProps): ReactNode {
  const runs = rows.filter(({ students }) => students);
  const combined = rows.filter(({ students }) => !students);
  const interval = { y: 'label', x1: 'low', x2: 'high', strokeWidth: 2 };
  const point = { y: 'label', x: 'value', r: 5.5 };
  return (
    <Chart
      summary={summary}
      height={heightFor(rows)}
      legend={[
        { mark: '■', color: SERIES.base, label: 'Estimate and 95% interval' },
        ...combined.map(() => ({
          mark: '◆',
          color: SERIES.focus,
          label: 'Each student counted once',
        })),
      ]}
      options={(plot, width) =>
        labelledRows(
          plot,
          width,
          rows.map(({ label }) => label),
          { label: isShare ? `${axis} (%)` : axis, percent: isShare, zero: isShare },
          [
            plot.ruleX(combined, { x: 'value', stroke: SERIES.focus, strokeDasharray: '3 4' }),
            plot.ruleY(runs, { ...interval, stroke: SERIES.base }),
            plot.dot(runs, { ...point, fill: SERIES.base, symbol: 'square' }),
            plot.ruleY(combined, { ...interval, stroke: SERIES.focus }),
            plot.dot(combined, { ...point, fill: SERIES.focus, symbol: 'diamond2' }),
          ],
        )
      }
    />
  );
}
