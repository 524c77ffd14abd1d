import type { ReactNode } from 'react';
import type { FlagStatus, FlagStrength, FlagUse } from '@/generated/graphql';
import { humanise } from '@/kit/format';
import { ToneBadge, type Tone } from '@/kit/tone';

export const USE_LABELS: Record<FlagUse, string> = {
  PREKNOWLEDGE: 'Exposed items',
  ERASURE: 'Changed answers',
  GAIN: 'Unusual gain',
  GAMING: 'Tutor habits',
};

const STRENGTH_TONES: Record<FlagStrength, Tone> = {
  WEAK: 'neutral',
  MODERATE: 'info',
  STRONG: 'caution',
  VERY_STRONG: 'serious',
};

export function StrengthBadge({
  strength,
  supported,
}: {
  strength: FlagStrength;
  supported: boolean;
}): ReactNode {
  return supported ? (
    <ToneBadge tone={STRENGTH_TONES[strength]}>{humanise(strength)}</ToneBadge>
  ) : (
    <ToneBadge tone="neutral">No longer supported</ToneBadge>
  );
}

export function StatusBadge({ status }: { status: FlagStatus }): ReactNode {
  return <ToneBadge tone={status === 'OPEN' ? 'info' : 'neutral'}>{humanise(status)}</ToneBadge>;
}
