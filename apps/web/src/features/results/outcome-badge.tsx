import type { ReactNode } from 'react';
import { ToneBadge } from '@/kit/tone';

/** "Not flagged" is never green: it does not clear anyone. */
export function OutcomeBadge({ status, flagged }: { status: string; flagged: boolean }): ReactNode {
  if (flagged) return <ToneBadge tone="caution">Flagged</ToneBadge>;
  const words = { ok: 'Not flagged', no_changes: 'No answer changed' }[status];
  return <ToneBadge tone="neutral">{words ?? 'Not enough data'}</ToneBadge>;
}
