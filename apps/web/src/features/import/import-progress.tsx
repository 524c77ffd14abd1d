import { Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Panel } from '@/kit/page';

export function ImportProgress({
  stage,
  share,
  note,
}: {
  stage: string;
  share: number;
  note?: string;
}): ReactNode {
  return (
    <Panel>
      <Stack gap="sm">
        <Text fw={560} role="status">
          {stage}…
        </Text>
        <Progress value={Math.max(2, Math.round(share * 100))} animated aria-label={stage} />
        {note && (
          <Text size="sm" c="dimmed">
            {note}
          </Text>
        )}
      </Stack>
    </Panel>
  );
}
