import { Button, Group, Modal, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { FlagRowFragment } from '@/generated/graphql';
import { formatCount } from '@/kit/format';
import { toneStyle } from '@/kit/tone';
import { AssignForm } from './assign-form';
import { canTake, StepForm, type Step } from './step-form';
import { STEPS } from './steps';

/** Only steps that every selected flag can take are offered. Confirming is done on a flag's own page. */
export function BulkActions({
  flags,
  onDone,
}: {
  flags: readonly FlagRowFragment[];
  onDone: () => void;
}): ReactNode {
  const [task, setTask] = useState<Step | 'assign' | null>(null);
  if (flags.length === 0) return null;
  const steps = flags[0].nextSteps.filter(
    (step) => step.status !== 'CONFIRMED' && canTake(flags, step),
  );
  const count = formatCount(flags.length, 'flag');
  const close = (): void => setTask(null);
  const finish = (): void => {
    close();
    onDone();
  };
  return (
    <Group
      gap="xs"
      p="sm"
      pos="sticky"
      bottom={16}
      bdrs="md"
      bd="1px solid"
      style={{ ...toneStyle('info'), boxShadow: 'var(--mantine-shadow-lg)' }}
    >
      <Text size="sm" fw={600} role="status" mr="xs">
        {count} selected
      </Text>
      <Button size="xs" variant="default" onClick={() => setTask('assign')}>
        Assign
      </Button>
      {steps.map((step) => (
        <Button key={step.status} size="xs" variant="default" onClick={() => setTask(step)}>
          {STEPS[step.status].action}
        </Button>
      ))}
      {steps.length === 0 && <Text size="xs">These flags have no next step in common.</Text>}
      <Button size="xs" variant="default" ml="auto" onClick={onDone}>
        Clear selection
      </Button>
      <Modal opened={task !== null} onClose={close} title={`Change ${count}`}>
        {task === 'assign' ? (
          <AssignForm flags={flags} onDone={finish} />
        ) : (
          task && <StepForm flags={flags} step={task} onDone={finish} onCancel={close} />
        )}
      </Modal>
    </Group>
  );
}
