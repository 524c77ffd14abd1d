import { Button, Group, NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { FlagRowFragment } from '@/generated/graphql';
import { Form } from '@/kit/form';
import { ActionError } from '@/kit/tone';
import { asSeen } from './step-form';

const ASSIGNEES = graphql(`
  query FlagAssignees($schoolIds: [ID!]) {
    assignees(schoolIds: $schoolIds) {
      id
      name
    }
  }
`);

const ASSIGN = graphql(`
  mutation AssignFlags($input: FlagsAssignInput!) {
    flagsAssign(input: $input) {
      userErrors {
        message
        code
      }
    }
  }
`);

/** Saved by its button, not on change: arrow keys would otherwise assign each person in turn. */
export function AssignForm({
  flags,
  onDone,
}: {
  flags: readonly FlagRowFragment[];
  onDone?: () => void;
}): ReactNode {
  const schoolIds = [...new Set(flags.flatMap(({ school }) => school?.id ?? []))];
  const options = useApi(ASSIGNEES, { schoolIds });
  const current = flags.length === 1 ? flags[0].assignee : null;
  const people = new Map(
    [...(options.data?.assignees ?? []), ...(current ? [current] : [])].map(({ id, name }) => [
      id,
      name,
    ]),
  );
  const [picked, setPicked] = useState<string | null>(null);
  const chosen = picked ?? current?.id ?? '';
  const assign = useAction(() =>
    mutate(ASSIGN, { input: { flags: asSeen(flags), assigneeId: chosen || null } }).then(() => {
      setPicked(null);
      onDone?.();
    }),
  );
  return (
    <Form onSubmit={() => assign.mutate()}>
      <Group gap="xs" align="flex-end" wrap="nowrap">
        <NativeSelect
          label="Assignee"
          flex={1}
          value={chosen}
          onChange={({ target }) => setPicked(target.value)}
          data={[['', 'Nobody'], ...people].map(([value, label]) => ({ value, label }))}
        />
        <Button
          type="submit"
          variant="default"
          loading={assign.isPending}
          disabled={flags.every(({ assignee }) => (assignee?.id ?? '') === chosen)}
        >
          Assign
        </Button>
      </Group>
      <ActionError error={assign.error ?? options.error} />
    </Form>
  );
}
