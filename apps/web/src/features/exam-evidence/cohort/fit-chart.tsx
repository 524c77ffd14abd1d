import type { ReactNode } from 'react';
import { Chart, SERIES } from '@/kit/chart';
import { formatCount } from '@/kit/format';
import { axis } from '../axis';

export type FitBin = Record<string, number>;

/** A histogram against the honest model, on a square-root scale so that the tail can be seen. */
export function FitChart({
  bins,
  x,
  label,
}: {
  bins: readonly FitBin[];
  x: string;
  label: string;
}): ReactNode {
  const reach = 0.42 * (bins[1][x] - bins[0][x]);
  const hasEqual = 'expected_equal_abilities' in bins[0];
  const tailStart = bins.findLastIndex((bin) => bin.expected_honest >= 1) + 1;
  const inTail = bins.slice(tailStart).reduce((sum, bin) => sum + bin.observed, 0);
  return (
    <Chart
      summary={`${formatCount(inTail, 'student')} lie beyond the last value at which the honest model expects anyone.`}
      height={280}
      legend={[
        { mark: '▮', color: SERIES.base, label: 'This cohort' },
        { mark: '━', color: SERIES.focus, label: 'Fitted honest model' },
        ...(hasEqual ? [{ mark: '┅', color: 'currentColor', label: 'Equal abilities' }] : []),
      ]}
      options={(plot) => ({
        marginLeft: 64,
        x: axis(label, { grid: false }),
        y: axis('Students (square-root scale)', { type: 'sqrt', ticks: 5 }),
        marks: [
          plot.rectY(bins, {
            x1: (bin) => bin[x] - reach,
            x2: (bin) => bin[x] + reach,
            y: 'observed',
            fill: SERIES.base,
            fillOpacity: 0.6,
          }),
          plot.line(bins, {
            x,
            y: 'expected_honest',
            stroke: SERIES.focus,
            strokeWidth: 2.5,
            curve: 'monotone-x',
          }),
          hasEqual
            ? plot.line(bins, {
                x,
                y: 'expected_equal_abilities',
                strokeDasharray: '4 4',
                curve: 'monotone-x',
              })
            : null,
        ],
      })}
    />
  );
}
