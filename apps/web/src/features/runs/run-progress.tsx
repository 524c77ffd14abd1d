import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { RunQuery } from '@/generated/graphql';
import { Panel } from '@/kit/page';
import { ActionError } from '@/kit/tone';

const CANCEL_RUN = graphql(`
  mutation CancelRun($id: ID!) {
    runCancel(id: $id) {
      userErrors {
        message
      }
    }
  }
`);

export function RunProgress({ run }: { run: NonNullable<RunQuery['run']> }): ReactNode {
  const cancel = useAction(() => mutate(CANCEL_RUN, { id: run.id }));
  const [share, stage] =
    run.dataset?.status === 'IMPORTING'
      ? [run.dataset.progress, 'Importing the files']
      : [run.progress, run.stage ?? 'Waiting for a worker'];
  return (
    <Panel>
      <Stack gap="sm">
        <Group justify="space-between">
          <Text fw={560} role="status">
            {stage}…
          </Text>
          <Button
            variant="default"
            size="xs"
            loading={cancel.isPending}
            onClick={() => cancel.mutate()}
          >
            Cancel run
          </Button>
        </Group>
        <Progress value={Math.max(2, Math.round(share * 100))} animated aria-label="Progress" />
        <Text size="sm" c="dimmed">
          You can leave this page. The run carries on.
        </Text>
        <ActionError error={cancel.error} />
      </Stack>
    </Panel>
  );
}
