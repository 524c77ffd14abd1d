import { Badge, Box, Group, Text } from '@mantine/core';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';

export type Tone = 'neutral' | 'info' | 'good' | 'caution' | 'serious';

export function toneStyle(tone: Tone): CSSProperties {
  return { color: `var(--tone-${tone})`, background: `var(--tone-${tone}-wash)` };
}

export function ToneBadge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <Badge
      component="span"
      miw="max-content"
      size="lg"
      fz="xs"
      px={8}
      h={22}
      style={toneStyle(tone)}
    >
      {children}
    </Badge>
  );
}

const ICONS = {
  neutral: Info,
  info: Info,
  good: CircleCheck,
  caution: TriangleAlert,
  serious: CircleAlert,
};

export function Callout({
  tone,
  title,
  children,
}: {
  tone: Tone;
  title?: string;
  children: ReactNode;
}): ReactNode {
  const Icon = ICONS[tone];
  return (
    <Group
      role={tone === 'serious' ? 'alert' : undefined}
      align="flex-start"
      wrap="nowrap"
      gap="sm"
      p="md"
      bdrs="md"
      style={toneStyle(tone)}
    >
      <Icon size={18} aria-hidden style={{ flex: 'none', marginTop: 1 }} />
      <Box fz="sm" miw={0} style={{ overflowWrap: 'anywhere' }}>
        {title && (
          <Text fw={620} size="sm" mb={2}>
            {title}
          </Text>
        )}
        {children}
      </Box>
    </Group>
  );
}

/** Why an action failed, if it did. */
export function ActionError({ error }: { error: Error | null }): ReactNode {
  return error && <Callout tone="serious">{error.message}</Callout>;
}

interface NoticesProps {
  notices: readonly { message: string }[];
  title?: string;
  tone?: Tone;
}

export function Notices({
  notices,
  title = 'Worth knowing',
  tone = 'neutral',
}: NoticesProps): ReactNode {
  if (notices.length === 0) return null;
  return (
    <Callout tone={tone} title={title}>
      <Box component="ul" m={0} pl="md">
        {notices.map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
      </Box>
    </Callout>
  );
}
