import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Under a table: how much of it is shown, and the buttons that show more. */
export function TableFoot({ note, children }: { note: string; children?: ReactNode }): ReactNode {
  return (
    <Group gap="xs" px="md" py="xs" mih={50} style={{ borderTop: '1px solid var(--line)' }}>
      <Text size="sm" c="dimmed" role="status" flex="1 1 80px">
        {note}
      </Text>
      {children}
    </Group>
  );
}
