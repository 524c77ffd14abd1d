import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { ItemEvidenceFragment } from '@/generated/graphql';
import { Chart, SERIES } from '@/kit/chart';

graphql(`
  fragment ItemEvidence on ItemEvidence {
    itemId
    suspect
    score
    maxScore
    expectedScore
  }
`);

export function ItemChart({ items }: { items: readonly ItemEvidenceFragment[] }): ReactNode {
  const marks = items.map(({ itemId, suspect, score, maxScore, expectedScore }) => ({
    itemId,
    set: suspect ? 'Exposed items' : 'Secure items',
    color: suspect ? SERIES.focus : SERIES.base,
    expected: (100 * expectedScore) / maxScore,
    right: score === maxScore,
  }));
  const unexpected = (set: string): number =>
    marks.filter((mark) => mark.set === set && mark.right && mark.expected < 50).length;
  return (
    <Chart
      summary={`Right although a wrong answer was more likely: ${unexpected('Exposed items')} exposed items and ${unexpected('Secure items')} secure items.`}
      height={250}
      legend={[
        { mark: '●', color: 'currentColor', label: 'Full marks' },
        { mark: '○', color: 'currentColor', label: 'Less than full marks' },
      ]}
      options={(plot, width) => ({
        marginLeft: 96,
        x: {
          domain: [0, 100],
          inset: 12,
          grid: true,
          label: 'Expected score on the item (%)',
          labelAnchor: 'center',
          labelArrow: false,
        },
        fy: { domain: ['Secure items', 'Exposed items'], label: null },
        color: { type: 'identity' },
        marks: [
          plot.dot(
            marks,
            plot.dodgeY('middle', {
              x: 'expected',
              fy: 'set',
              r: width < 500 ? 3 : 5,
              padding: 2,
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
