import type { ReactNode } from 'react';
import { Callout } from '@/kit/tone';

export function UnsupportedNotice(): ReactNode {
  return (
    <Callout tone="caution" title="The newest analysis no longer flags this student">
      The evidence below is from that analysis. Any decision that rested on the earlier one should
      be looked at again.
    </Callout>
  );
}
