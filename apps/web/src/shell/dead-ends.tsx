'use client';

import { Button, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Logo } from '@/kit/logo';

function DeadEnd({
  title,
  children,
  action,
}: {
  title: string;
  children: string;
  action: ReactNode;
}): ReactNode {
  return (
    <Stack component="main" align="center" maw={460} mx="auto" px="md" pt="18vh">
      <Logo />
      <Paper p="xl" ta="center">
        <Title order={1}>{title}</Title>
        <Text c="dimmed" size="sm" mt="xs" mb="lg">
          {children}
        </Text>
        {action}
      </Paper>
    </Stack>
  );
}

export function NotFoundPage(): ReactNode {
  return (
    <DeadEnd
      title="There is no such page"
      action={
        <Button component="a" href="/">
          Go to the start
        </Button>
      }
    >
      The address may be mistyped, or the link cut short.
    </DeadEnd>
  );
}

export function ErrorPage(): ReactNode {
  return (
    <DeadEnd
      title="This page could not be shown"
      action={<Button onClick={() => location.reload()}>Load it again</Button>}
    >
      Nothing that you saved is lost. If it happens again, give this page’s address to whoever runs
      Earnest.
    </DeadEnd>
  );
}
