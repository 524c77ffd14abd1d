import { Paper, SimpleGrid, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/kit/link-button';
import { Panel } from '@/kit/page';
import { Empty } from '@/kit/states';
import { toneStyle } from '@/kit/tone';
import { useMay } from '@/shell/viewer';

const STEPS = [
  {
    title: 'Add your roster',
    text: 'Import it first, so that each flag reaches the right school. Skip this if your results already name students and schools.',
    action: 'Import a roster',
    href: '/import?kind=ROSTER',
    permission: 'students:manage',
  },
  {
    title: 'Import results',
    text: 'Add an exam or a tutor log as you exported it. You see how it was read before anything is stored.',
    action: 'Import a file',
    href: '/import',
    permission: 'data:import',
  },
  {
    title: 'Invite reviewers',
    text: 'Each reviewer sees only the schools that you give them.',
    action: 'Invite people',
    href: '/people',
    permission: 'people:manage',
  },
];

/** The overview before anything has been analysed. */
export function FirstSteps(): ReactNode {
  const may = useMay();
  const steps = STEPS.filter(({ permission }) => may(permission));
  if (steps.length === 0) {
    return (
      <Panel>
        <Empty icon={Inbox} title="Nothing has been analysed for your schools yet">
          If you expected results here, ask an admin which schools you have been given.
        </Empty>
      </Panel>
    );
  }
  return (
    <SimpleGrid cols={{ base: 1, md: 3 }}>
      {steps.map(({ title, text, action, href }, at) => (
        <Paper key={title} p="lg">
          <Stack gap="xs" h="100%" align="flex-start">
            <ThemeIcon radius="xl" size={32} fw={620} style={toneStyle('info')}>
              {at + 1}
            </ThemeIcon>
            <Title order={2}>{title}</Title>
            <Text size="sm" c="dimmed" flex={1}>
              {text}
            </Text>
            <LinkButton href={href} variant={href === '/import' ? 'filled' : 'default'} mt="xs">
              {action}
            </LinkButton>
          </Stack>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
