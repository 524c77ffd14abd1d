import { Button, CopyButton, Group, Stack, Text, Textarea } from '@mantine/core';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog } from './action-dialog';

interface SecretDialogProps {
  title: string;
  label: string;
  secret: string;
  onClose: () => void;
  children: ReactNode;
}

/** Shows a link or token that Earnest does not keep. */
export function SecretDialog({ label, secret, children, ...dialog }: SecretDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <Stack>
        <Text size="sm">{children}</Text>
        <Textarea
          label={label}
          description="Copy it now. It will not be shown again."
          value={secret}
          readOnly
          autosize
          data-autofocus
          onFocus={(event) => event.target.select()}
          styles={{ input: { fontFamily: 'monospace', wordBreak: 'break-all' } }}
        />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={dialog.onClose}>
            Done
          </Button>
          <CopyButton value={secret}>
            {({ copied, copy }) => (
              <Button
                onClick={copy}
                leftSection={
                  copied ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />
                }
              >
                {copied ? 'Copied' : 'Copy'}
              </Button>
            )}
          </CopyButton>
        </Group>
      </Stack>
    </Dialog>
  );
}
