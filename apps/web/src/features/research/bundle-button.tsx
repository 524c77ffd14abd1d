import { Button, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { download } from '@/api/download';
import { NO_VALUE } from '@/kit/format';

/** With `of`, the small form for a table, where that names the run. */
export function BundleButton({ path, of }: { path: string | null; of?: string }): ReactNode {
  const save = useMutation({ mutationFn: download });
  if (!path) return NO_VALUE;
  return (
    <>
      <Button
        variant="default"
        size={of ? 'compact-xs' : 'sm'}
        mih={24}
        aria-label={of && `Download the bundle of ${of}`}
        loading={save.isPending}
        onClick={() => save.mutate(path)}
      >
        {of ? 'Download' : 'Download bundle'}
      </Button>
      {save.error && (
        <Text size="xs" role="alert" c="var(--tone-serious)">
          {save.error.message}
        </Text>
      )}
    </>
  );
}
