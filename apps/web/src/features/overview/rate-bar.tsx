import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RateFragment } from '@/generated/graphql';
import { SERIES } from '@/kit/chart';
import { formatPercent } from '@/kit/format';
import { isComparable, rangeOf } from './rates';

interface RateBarProps {
  rate: RateFragment;
  /** The rate at the right-hand end. */
  scale: number;
  overall?: number | null;
}

/** A rate as a dot on its interval, against a dashed line for everyone. */
export function RateBar({ rate, scale, overall }: RateBarProps): ReactNode {
  if (!isComparable(rate))
    return (
      <Text size="xs" c="dimmed">
        Too few to compare
      </Text>
    );
  const x = (share?: number | null): string => `${Math.min(100, (100 * (share ?? 0)) / scale)}%`;
  return (
    <svg
      role="img"
      aria-label={rangeOf(rate)}
      width="100%"
      height={20}
      display="block"
      overflow="visible"
    >
      <title>{rangeOf(rate)}</title>
      {overall != null && (
        <line
          x1={x(overall)}
          x2={x(overall)}
          y1={-10}
          y2={30}
          stroke={SERIES.muted}
          strokeDasharray="3 3"
        />
      )}
      <line
        x1={x(rate.low)}
        x2={x(rate.high)}
        y1={10}
        y2={10}
        stroke={SERIES.base}
        strokeWidth={6}
        strokeLinecap="round"
        opacity={0.35}
      />
      <circle cx={x(rate.rate)} cy={10} r={4.5} fill={SERIES.base} />
    </svg>
  );
}

export function RateAxis({ scale }: { scale: number }): ReactNode {
  return (
    <Group justify="space-between" wrap="nowrap" gap={4} fw={500}>
      <span>0%</span>
      <Text span inherit visibleFrom="sm">
        Likely range
      </Text>
      <span>{formatPercent(scale, 0)}</span>
    </Group>
  );
}
