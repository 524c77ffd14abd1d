import type { ReactNode } from 'react';
import { Chart, SERIES } from '@/kit/chart';
import { formatPercent } from '@/kit/format';

export interface GamingBar {
  name: string;
  gamingRate: number;
}

const BAR_HEIGHT = 28;

/** Gaming rates, in the order given. `overall` is drawn as a line to compare them with. */
export function GamingBars({
  bars,
  overall,
}: {
  bars: readonly GamingBar[];
  overall?: number;
}): ReactNode {
  return (
    <Chart
      summary={bars
        .map(({ name, gamingRate }) => `${name}: ${formatPercent(gamingRate)}`)
        .join('; ')}
      height={bars.length * BAR_HEIGHT + 52}
      legend={
        overall === undefined
          ? undefined
          : [{ mark: '┆', color: 'currentColor', label: `Whole lesson: ${formatPercent(overall)}` }]
      }
      options={(plot, width) => {
        const marginLeft = Math.min(210, width * 0.4);
        const highest = Math.max(0.01, ...bars.map(({ gamingRate }) => gamingRate));
        return {
          marginLeft,
          marginRight: 48,
          marginTop: 4,
          x: {
            domain: [0, 100 * highest],
            percent: true,
            grid: true,
            ticks: 4,
            label: 'Gaming rate (% of actions)',
            labelAnchor: 'center',
            labelArrow: false,
          },
          y: { type: 'band', domain: bars.map(({ name }) => name), padding: 0.3 },
          marks: [
            plot.axisY({
              label: null,
              tickSize: 0,
              lineWidth: (marginLeft - 16) / 13,
              textOverflow: 'ellipsis-middle',
            }),
            plot.barX(bars, { x: 'gamingRate', y: 'name', fill: SERIES.base, title: 'name' }),
            plot.ruleX(overall === undefined ? [] : [overall], { strokeDasharray: '3 3' }),
            plot.text(bars, {
              frameAnchor: 'right',
              y: 'name',
              dx: 46,
              text: ({ gamingRate }) => formatPercent(gamingRate),
            }),
          ],
        };
      }}
    />
  );
}
