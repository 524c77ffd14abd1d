import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Chart, SERIES } from '@/kit/chart';
import { formatPercent } from '@/kit/format';
import { axis } from '../axis';

export interface RocPoint {
  statistic: string;
  false_alarm_rate: number;
  hit_rate: number;
}

export const STATISTIC_NAMES: Record<string, string> = {
  slr: 'Signed likelihood ratio',
  log_bf: 'Bayes factor',
  posterior: 'Probability',
  time_z: 'Time statistic',
  log_bf_joint: 'Bayes factor with times',
  priority: 'Priority',
  log_bf_tampering: 'Against ordinary changes',
  log_bf_beyond_growth: 'Against ordinary growth',
};

const STYLES = [
  { mark: '┅', color: SERIES.base, dashes: '6 4' },
  { mark: '━', color: SERIES.focus, dashes: 'none' },
  { mark: '┈', color: 'currentColor', dashes: '2 3' },
];

/** The paper's two statistics, and the one that orders the results if that is another. */
function RocChart({ points, limit }: { points: readonly RocPoint[]; limit: number }): ReactNode {
  const last = points.at(-1)?.statistic;
  const curves = [...new Set(['slr', 'log_bf', last ?? 'slr'])].map((statistic, at) => ({
    ...STYLES[at],
    label: STATISTIC_NAMES[statistic],
    points: points.filter(
      (point) => point.statistic === statistic && point.false_alarm_rate <= limit,
    ),
  }));
  const foundAtOnePercent = curves.map(
    ({ label, points }) =>
      `${label}, ${formatPercent(points.find((point) => point.false_alarm_rate >= 0.01)?.hit_rate, 0)}`,
  );
  return (
    <Chart
      summary={`Found at a false alarm rate of 1%: ${foundAtOnePercent.join('; ')}.`}
      height={280}
      legend={curves}
      options={(plot) => ({
        marginLeft: 56,
        x: axis('False alarm rate (%)', { percent: true, domain: [0, 100 * limit] }),
        y: axis('Cases found (%)', { percent: true, domain: [0, 100] }),
        marks: [
          plot.line(
            [
              [0, 0],
              [limit, limit],
            ],
            { stroke: SERIES.muted, strokeWidth: 1 },
          ),
          ...curves.map(({ points, color, dashes }) =>
            plot.line(points, {
              x: 'false_alarm_rate',
              y: 'hit_rate',
              stroke: color,
              strokeDasharray: dashes,
              strokeWidth: 2,
            }),
          ),
        ],
      })}
    />
  );
}

/** The whole curves, and the low false alarm rates that the truncated area covers. */
export function RocCharts({ points }: { points: readonly RocPoint[] }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <RocChart points={points} limit={1} />
      <RocChart points={points} limit={0.1} />
    </SimpleGrid>
  );
}
