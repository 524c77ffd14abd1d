import type { ReactNode } from 'react';
import type { RunStatus } from '@/generated/graphql';
import { humanise } from '@/kit/format';
import { ToneBadge, type Tone } from '@/kit/tone';

const TONES: Record<RunStatus, Tone> = {
  QUEUED: 'neutral',
  RUNNING: 'info',
  SUCCEEDED: 'good',
  FAILED: 'serious',
  CANCELLED: 'neutral',
};

export function RunStatusBadge({ status }: { status: RunStatus }): ReactNode {
  return (
    <ToneBadge tone={TONES[status]}>
      {status === 'SUCCEEDED' ? 'Finished' : humanise(status)}
    </ToneBadge>
  );
}

export function isUnfinished(run: { status: RunStatus } | null | undefined): boolean {
  return run?.status === 'QUEUED' || run?.status === 'RUNNING';
}
