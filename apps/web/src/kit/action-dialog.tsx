import { Button, Group, Modal } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { Form } from './form';
import { ActionError } from './tone';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A stray click does not close it. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus(), [opener]);
  return (
    <Modal opened title={title} onClose={onClose} closeOnClickOutside={false} size={500}>
      {children}
    </Modal>
  );
}

interface ActionDialogProps extends DialogProps {
  /** The button's words. */
  verb: string;
  /** For what cannot be undone. */
  grave?: boolean;
  action: {
    mutate: (form: FormData) => void;
    isPending: boolean;
    error: Error | null;
  };
}

/** Asks before doing something, and says why if it fails. */
export function ActionDialog({
  verb,
  grave,
  action,
  children,
  ...dialog
}: ActionDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <Form onSubmit={action.mutate}>
        {children}
        <ActionError error={action.error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={dialog.onClose}>
            Cancel
          </Button>
          <Button type="submit" color={grave ? '#b42318' : undefined} loading={action.isPending}>
            {verb}
          </Button>
        </Group>
      </Form>
    </Dialog>
  );
}
