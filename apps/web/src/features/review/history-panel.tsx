import { Button, Stack, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { FlagEventFragment } from '@/generated/graphql';
import { Form } from '@/kit/form';
import { Panel } from '@/kit/page';
import { ActionError } from '@/kit/tone';
import { useMay } from '@/shell/viewer';
import { EventList } from './event-list';

const ADD_NOTE = graphql(`
  mutation AddFlagNote($input: FlagNoteAddInput!) {
    flagNoteAdd(input: $input) {
      userErrors {
        message
        code
      }
    }
  }
`);

export function HistoryPanel({
  flagId,
  events,
}: {
  flagId: string;
  events: readonly FlagEventFragment[];
}): ReactNode {
  const may = useMay();
  const [note, setNote] = useState('');
  const add = useAction(() =>
    mutate(ADD_NOTE, { input: { id: flagId, note } }).then(() => setNote('')),
  );
  return (
    <Panel title="History">
      <Stack gap="lg">
        <EventList events={events} />
        {may('flags:review') && (
          <Form onSubmit={() => add.mutate()}>
            <Textarea
              label="Note for colleagues"
              description="Notes cannot be edited or removed."
              value={note}
              onChange={({ target }) => setNote(target.value)}
              maxLength={5000}
              rows={2}
              resize="vertical"
            />
            <ActionError error={add.error} />
            <Button
              type="submit"
              variant="default"
              w="fit-content"
              loading={add.isPending}
              disabled={note.trim() === ''}
            >
              Add note
            </Button>
          </Form>
        )}
      </Stack>
    </Panel>
  );
}
