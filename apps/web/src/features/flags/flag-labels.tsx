import { Group } from '@mantine/core';
import {
  Circle,
  CircleCheck,
  CircleDot,
  CircleMinus,
  HeartHandshake,
  Mail,
  MessageSquare,
  Scale,
  type LucideIcon,
} from 'lucide-react';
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
  use,
}: {
  strength: FlagStrength;
  supported: boolean;
  use?: FlagUse;
}): ReactNode {
  // A student who needs help is never shown in the colour of alarm.
  return supported ? (
    <ToneBadge tone={use === 'GAMING' ? 'info' : STRENGTH_TONES[strength]}>
      {humanise(strength)}
    </ToneBadge>
  ) : (
    <ToneBadge tone="neutral">No longer supported</ToneBadge>
  );
}

export const UNDER_REVIEW: FlagStatus[] = [
  'IN_REVIEW',
  'STUDENT_NOTIFIED',
  'RESPONSE_RECEIVED',
  'APPEALED',
];
export const UNDECIDED: FlagStatus[] = ['OPEN', ...UNDER_REVIEW];
export const DECIDED: FlagStatus[] = ['CONFIRMED', 'SUPPORT_GIVEN', 'DISMISSED'];

const STATUS_ICONS: Record<FlagStatus, LucideIcon> = {
  OPEN: Circle,
  IN_REVIEW: CircleDot,
  STUDENT_NOTIFIED: Mail,
  RESPONSE_RECEIVED: MessageSquare,
  CONFIRMED: CircleCheck,
  APPEALED: Scale,
  SUPPORT_GIVEN: HeartHandshake,
  DISMISSED: CircleMinus,
};

/** Colour is kept for the strength of the evidence, so a status has an icon instead. */
export function StatusBadge({ status }: { status: FlagStatus }): ReactNode {
  const Icon = STATUS_ICONS[status];
  return (
    <Group
      component="span"
      display="inline-flex"
      gap={6}
      wrap="nowrap"
      fz="sm"
      style={{ verticalAlign: 'middle' }}
      miw="max-content"
      c={DECIDED.includes(status) ? 'dimmed' : undefined}
    >
      <Icon size={15} aria-hidden />
      {humanise(status)}
    </Group>
  );
}
