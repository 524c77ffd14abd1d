import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { SetEvidenceFragment } from '@/generated/graphql';
import { Chart, SERIES } from '@/kit/chart';
import { formatNumber } from '@/kit/format';
import { axis } from './axis';
import type { Wording } from './wording';

graphql(`
  fragment SetEvidence on SetEvidence {
    ability
    standardError
    score
    maxScore
    expectedScore
  }
`);

const BOUND = 4;

export function AbilityChart({
  secure,
  suspect,
  wording,
}: Record<'secure' | 'suspect', SetEvidenceFragment> & { wording: Wording }): ReactNode {
  const sets = [
    { label: wording.secure, color: SERIES.base, symbol: 'circle', ...secure },
    { label: wording.suspect, color: SERIES.focus, symbol: 'diamond2', ...suspect },
  ].map((set) => ({
    ...set,
    low: Math.max(-BOUND, set.ability - 1.96 * set.standardError),
    high: Math.min(BOUND, set.ability + 1.96 * set.standardError),
  }));
  return (
    <Chart
      summary={sets
        .map(
          ({ label, ability, low, high }) =>
            `${label}: ability ${formatNumber(ability, 1)}, from ${formatNumber(low, 1)} to ${formatNumber(high, 1)}.`,
        )
        .join(' ')}
      height={160}
      options={(plot) => ({
        marginLeft: 112,
        x: axis('Ability (standard deviations from average)', {
          domain: [-BOUND, BOUND],
          inset: 12,
          ticks: [-4, -2, 0, 2, 4],
        }),
        y: { domain: sets.map(({ label }) => label), label: null, tickSize: 0 },
        color: { type: 'identity' },
        symbol: { type: 'identity' },
        marks: [
          plot.ruleY(sets, {
            y: 'label',
            x1: 'low',
            x2: 'high',
            stroke: 'color',
            strokeWidth: 3,
            strokeLinecap: 'round',
          }),
          plot.dot(sets, { y: 'label', x: 'ability', fill: 'color', symbol: 'symbol', r: 7 }),
          plot.text(sets, {
            y: 'label',
            x: 'ability',
            text: ({ ability }) => formatNumber(ability, 1),
            dy: -18,
            fontWeight: 600,
          }),
        ],
      })}
    />
  );
}
