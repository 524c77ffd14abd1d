import type { ReactNode } from 'react';
import { Chart, SERIES } from '@/kit/chart';
import { formatCount } from '@/kit/format';
import { looksGamed, OUTCOME_LABELS, type Action, type Stretch } from './actions';

const [SHORTEST, LONGEST] = [0.8, 150];
const SYMBOLS = { RIGHT: 'circle', WRONG: 'times', BUG: 'times', HELP: 'triangle' };

interface TimelineProps {
  actions: readonly Action[];
  stretches: readonly Stretch[];
  shown?: Stretch;
}

export function ActionTimeline({ actions, stretches, shown }: TimelineProps): ReactNode {
  const marks = actions.flatMap((action, at) =>
    action.seconds == null
      ? []
      : {
          number: at + 1,
          seconds: Math.min(LONGEST, Math.max(SHORTEST, action.seconds)),
          symbol: SYMBOLS[action.outcome],
          color: looksGamed(action) ? SERIES.focus : SERIES.base,
          title: `${action.problem}, ${action.step}: ${OUTCOME_LABELS[action.outcome]}`,
        },
  );
  const span = { x1: ({ first }: Stretch) => first + 0.5, x2: ({ end }: Stretch) => end + 0.5 };
  return (
    <Chart
      summary={`The pause before each of ${formatCount(actions.length, 'action')}, with ${formatCount(stretches.length, 'hurried stretch', 'hurried stretches')}.`}
      height={260}
      legend={[
        { mark: '○', color: 'currentColor', label: 'Right' },
        { mark: '✕', color: 'currentColor', label: 'Wrong' },
        { mark: '△', color: 'currentColor', label: 'Hint' },
        { mark: '▮', color: SERIES.focus, label: 'Hurried stretch' },
      ]}
      options={(plot, width) => ({
        marginTop: 26,
        x: {
          domain: [0, actions.length + 1],
          label: 'Action, in order',
          labelAnchor: 'center',
          labelArrow: false,
        },
        y: {
          type: 'log',
          domain: [SHORTEST * 0.85, LONGEST],
          ticks: [1, 3, 10, 30, 100],
          tickFormat: String,
          grid: true,
          label: 'Pause before it (seconds)',
          labelArrow: false,
        },
        color: { type: 'identity' },
        symbol: { type: 'identity' },
        marks: [
          plot.rectX(stretches, { ...span, fill: SERIES.focus, fillOpacity: 0.16 }),
          plot.rectX(shown ? [shown] : [], { ...span, fill: 'none', stroke: 'currentColor' }),
          plot.dot(marks, {
            x: 'number',
            y: 'seconds',
            symbol: 'symbol',
            stroke: 'color',
            strokeWidth: 1.3,
            r: width < 500 ? 2 : 3,
            title: 'title',
          }),
        ],
      })}
    />
  );
}
