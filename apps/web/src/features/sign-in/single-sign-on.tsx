import { Button, Divider, Stack } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { postToAuth } from '@/api/session';
import { ActionError } from '@/kit/tone';

/** The way in through the organisation's provider, if there is one. `secret` is that of a one-time link. */
export function SingleSignOn({ secret }: { secret?: string }): ReactNode {
  const { data } = useQuery({
    queryKey: ['sign-in methods'],
    queryFn: async () =>
      (await (await fetch('/auth/methods')).json()) as { singleSignOn: string | null },
  });
  const start = useMutation({
    async mutationFn() {
      const next = new URLSearchParams(location.search).get('next');
      location.assign((await postToAuth<{ url: string }>('sso/start', { secret, next })).url);
    },
  });
  if (!data?.singleSignOn) return null;
  return (
    <Stack mb="md">
      <Button variant="default" loading={start.isPending} onClick={() => start.mutate()}>
        Continue with {data.singleSignOn}
      </Button>
      <ActionError error={start.error} />
      <Divider label="or with a password" />
    </Stack>
  );
}
