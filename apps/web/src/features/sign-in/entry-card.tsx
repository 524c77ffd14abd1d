import { Center, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Logo } from '@/kit/logo';

/** The frame of a page that is shown before signing in. */
export function EntryCard({
  title,
  description,
  children,
}: {
  title: string;
  description: string;
  children: ReactNode;
}): ReactNode {
  useDocumentTitle(`${title} · Earnest`);
  return (
    <Center component="main" mih="100dvh" p="md">
      <Stack w={400} maw="100%" gap="lg">
        <Center>
          <Logo />
        </Center>
        <Paper p="xl" shadow="xs">
          <Title order={1} fz={22}>
            {title}
          </Title>
          <Text c="dimmed" size="sm" mt={4} mb="lg">
            {description}
          </Text>
          {children}
        </Paper>
      </Stack>
    </Center>
  );
}
