import { Anchor, Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { ChevronLeft } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';

interface PageProps {
  title: string;
  /** For the browser's tab and history, where a student's name must not be left. */
  tabTitle?: string;
  description?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({
  title,
  tabTitle = title,
  description,
  back,
  actions,
  children,
}: PageProps): ReactNode {
  useDocumentTitle(`${tabTitle} · Earnest`);
  return (
    <Stack gap="lg">
      <Box>
        {back && (
          <Anchor
            component={Link}
            href={back.href}
            className="screen-only"
            fz="sm"
            display="inline-flex"
            mih={24}
            mb={4}
            style={{ alignItems: 'center' }}
          >
            <ChevronLeft size={16} aria-hidden />
            {back.label}
          </Anchor>
        )}
        <Group justify="space-between" align="flex-start">
          <Box miw={0}>
            <Title order={1}>{title}</Title>
            {description && (
              <Text component="div" c="dimmed" size="sm" mt={4} maw={760}>
                {description}
              </Text>
            )}
          </Box>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
      </Box>
      {children}
    </Stack>
  );
}

interface PanelProps {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** For a table, which runs to the panel's edges. */
  flush?: boolean;
  children: ReactNode;
}

export function Panel({ title, description, actions, flush, children }: PanelProps): ReactNode {
  return (
    <Paper component="section" miw={0} style={{ overflow: 'hidden' }}>
      {title && (
        <Group justify="space-between" align="flex-start" px="md" pt="md" pb={flush ? 'xs' : 0}>
          <Box flex="1 1 240px">
            <Title order={2}>{title}</Title>
            {description && (
              <Text c="dimmed" size="sm" mt={2}>
                {description}
              </Text>
            )}
          </Box>
          {actions}
        </Group>
      )}
      <Box p={flush ? 0 : 'md'}>{children}</Box>
    </Paper>
  );
}
