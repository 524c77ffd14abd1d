import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { ItemEvidenceFragment } from '@/generated/graphql';
import { Chart, SERIES } from '@/kit/chart';
import { axis } from './axis';
import { swarmHeight, swarmRadius } from './swarm';
import type { Wording } from './wording';

graphql(`
  fragment ItemEvidence on ItemEvidence {
    itemId
    suspect
    score
    maxScore
    expectedScore
    firstScore
    seconds
    expectedSeconds
  }
`);

export function ItemChart({
  items,
  wording,
}: {
  items: readonly ItemEvidenceFragment[];
  wording: Wording;
}): ReactNode {
  const marks = items.map(({ itemId, suspect, score, maxScore, expectedScore }) => ({
    itemId,
    set: suspect ? wording.suspect : wording.secure,
    color: suspect ? SERIES.focus : SERIES.base,
    expected: (100 * expectedScore) / maxScore,
    right: score === maxScore,
  }));
  const unexpected = (set: string): number =>
    marks.filter((mark) => mark.set === set && mark.right && mark.expected < 50).length;
  return (
    <Chart
      summary={`Right although a wrong answer was more likely: ${wording.suspect}, ${unexpected(wording.suspect)}; ${wording.secure}, ${unexpected(wording.secure)}.`}
      height={swarmHeight(items.length)}
      legend={[
        { mark: '●', color: 'currentColor', label: 'Full marks' },
        { mark: '○', color: 'currentColor', label: 'Less than full marks' },
      ]}
      options={(plot, width) => ({
        marginLeft: 112,
        x: axis('Expected score on the item (%)', { domain: [0, 100], inset: 12 }),
        fy: { domain: [wording.secure, wording.suspect], label: null },
        color: { type: 'identity' },
        marks: [
          plot.dot(
            marks,
            plot.dodgeY('middle', {
              x: 'expected',
              fy: 'set',
              r: swarmRadius(items.length, width),
              padding: 1.5,
              stroke: 'color',
              fill: ({ right, color }) => (right ? color : 'none'),
              title: 'itemId',
            }),
          ),
        ],
      })}
    />
  );
}
