import type { ReactNode } from 'react';
import { Chart, SERIES } from '@/kit/chart';
import { formatProbability } from '@/kit/format';
import { axis } from './axis';
import { studentRule } from './student-rule';

/** `chances` holds the honest model's chance of each number of wrong-to-right changes. */
export function ChangeChart({
  chances,
  observed,
}: {
  chances: readonly number[];
  observed: number;
}): ReactNode {
  const last = Math.max(
    observed + 2,
    chances.findLastIndex((chance) => chance > 0.001),
  );
  const bars = chances
    .slice(0, last + 1)
    .map((chance, count) => ({ count, percent: 100 * chance }));
  const tail = chances.slice(observed).reduce((sum, chance) => sum + chance, 0);
  return (
    <Chart
      summary={`The share of such students who put ${observed} or more right is ${formatProbability(tail)}.`}
      height={230}
      options={(plot) => ({
        marginLeft: 52,
        marginTop: 28,
        x: axis('Answers changed from wrong to right', {
          grid: false,
          tickFormat: (count: number) => (Number.isInteger(count) ? String(count) : ''),
        }),
        y: axis('Students (%)'),
        marks: [
          plot.rectY(bars, {
            x1: ({ count }) => count - 0.4,
            x2: ({ count }) => count + 0.4,
            y: 'percent',
            fill: SERIES.base,
          }),
          ...studentRule(plot, observed, `This sheet: ${observed}`),
        ],
      })}
    />
  );
}
