import { Anchor } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatCount } from '@/kit/format';
import { Callout } from '@/kit/tone';
import { flagsHref } from '../flags/flag-filter';
import { UNDECIDED } from '../flags/flag-labels';

/** Only a person closes a flag, so these stay in the counts until someone does. */
export function LapsedFlags({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Callout tone="info">
      A newer analysis no longer supports{' '}
      <Anchor
        component={Link}
        underline="always"
        href={flagsHref({ supported: false, statuses: UNDECIDED })}
      >
        {formatCount(count, 'undecided flag')}
      </Anchor>
      . Such a flag is counted above until someone dismisses it.
    </Callout>
  );
}
