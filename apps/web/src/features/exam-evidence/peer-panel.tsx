import type { ReactNode } from 'react';
import { Chart, SERIES } from '@/kit/chart';
import { formatNumber, formatPercent } from '@/kit/format';
import { Panel } from '@/kit/page';
import { axis } from './axis';
import { studentRule } from './student-rule';
import type { Wording } from './wording';

const FEWEST_PEERS = 30;

interface PeerPanelProps {
  /** Signed likelihood ratios: this student's, and those of the others in the run. */
  own: number;
  peers: readonly number[];
  wording: Wording;
}

export function PeerPanel({ own, peers, wording }: PeerPanelProps): ReactNode {
  if (peers.length < FEWEST_PEERS) return null;
  const below = peers.filter((ratio) => ratio < own - 0.01).length / peers.length;
  const share = below > 0.99 ? 'over 99%' : formatPercent(below, 0);
  const summary = `This student’s gap is larger than that of ${share} of the ${formatNumber(peers.length)} students shown.`;
  return (
    <Panel
      title="Among other students"
      description={`Further right means better work on the ${wording.suspect.toLowerCase()} than on the ${wording.secure.toLowerCase()}. ${summary} Someone always comes first, even by chance.`}
    >
      <Chart
        summary={summary}
        height={210}
        options={(plot) => ({
          marginLeft: 56,
          marginTop: 28,
          x: axis('Gap between the two (standard errors)', { grid: false, inset: 24 }),
          y: axis('Students', { ticks: 4 }),
          marks: [
            plot.rectY(peers, {
              ...plot.binX({ y: 'count' }, { interval: 0.5 }),
              fill: SERIES.base,
            }),
            ...studentRule(plot, own, 'This student'),
          ],
        })}
      />
    </Panel>
  );
}
