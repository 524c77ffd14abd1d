import type { ReactNode } from 'react';
import type { ItemEvidenceFragment } from '@/generated/graphql';
import { Chart, SERIES } from '@/kit/chart';
import { formatPercent } from '@/kit/format';
import { axis } from './axis';
import { swarmHeight, swarmRadius } from './swarm';
import type { Wording } from './wording';

type Timed = ItemEvidenceFragment & { ratio: number };

export function timeRatios(items: readonly ItemEvidenceFragment[]): Timed[] {
  return items.flatMap((item) =>
    item.seconds && item.expectedSeconds
      ? { ...item, ratio: item.seconds / item.expectedSeconds }
      : [],
  );
}

/** The geometric mean over one set. */
export function typicalRatio(timed: readonly Timed[], suspect: boolean): number {
  const logs = timed.filter((item) => item.suspect === suspect).map(({ ratio }) => Math.log(ratio));
  return Math.exp(logs.reduce((sum, log) => sum + log, 0) / logs.length);
}

export function TimeChart({
  items,
  wording,
}: {
  items: readonly ItemEvidenceFragment[];
  wording: Wording;
}): ReactNode {
  const timed = timeRatios(items);
  return (
    <Chart
      summary={`${wording.suspect} took ${formatPercent(typicalRatio(timed, true), 0)} of the expected time.`}
      height={swarmHeight(timed.length)}
      options={(plot, width) => ({
        marginLeft: 112,
        x: axis('Time taken (% of expected)', {
          type: 'log',
          domain: [0.1, 5],
          clamp: true,
          inset: 12,
          ticks: [0.1, 0.25, 0.5, 1, 2, 4],
          tickFormat: (ratio: number) => String(100 * ratio),
        }),
        fy: { domain: [wording.secure, wording.suspect], label: null },
        color: { type: 'identity' },
        marks: [
          plot.ruleX([1], { strokeDasharray: '4 3' }),
          plot.dot(
            timed,
            plot.dodgeY('middle', {
              x: 'ratio',
              fy: ({ suspect }) => (suspect ? wording.suspect : wording.secure),
              fill: ({ suspect }) => (suspect ? SERIES.focus : SERIES.base),
              r: swarmRadius(timed.length, width),
              title: ({ itemId, seconds }) => `${itemId}: ${seconds} s`,
            }),
          ),
        ],
      })}
    />
  );
}
