'use client';

import { AppShell, Box, Burger, Group } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Suspense, useEffect, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { goToSignIn } from '@/api/session';
import { Logo } from '@/kit/logo';
import { Loaded } from '@/kit/states';
import { AccountMenu } from './account-menu';
import { Navigation } from './navigation';
import { usePaperLook } from './paper-look';
import { SampleBanner } from './sample-banner';
import { VIEWER } from './viewer';

/** The frame of every page behind the sign-in. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const [menuOpen, { toggle, close }] = useDisclosure();
  const query = useApi(VIEWER);
  const viewer = query.data?.viewer;
  usePaperLook();
  useEffect(() => {
    if (viewer === null) goToSignIn();
  }, [viewer]);
  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 224, breakpoint: 'sm', collapsed: { mobile: !menuOpen } }}
      padding={{ base: 'sm', sm: 'xl' }}
    >
      <AppShell.Header px="md">
        <a className="skip-link" href="#content">
          Skip to content
        </a>
        <Group h="100%" justify="space-between" wrap="nowrap">
          <Group gap="sm" wrap="nowrap">
            <Burger
              opened={menuOpen}
              onClick={toggle}
              hiddenFrom="sm"
              size="sm"
              aria-label="Menu"
              aria-expanded={menuOpen}
            />
            <Logo />
          </Group>
          {viewer && <AccountMenu viewer={viewer} />}
        </Group>
      </AppShell.Header>
      <AppShell.Navbar
        p="sm"
        visibleFrom={menuOpen ? undefined : 'sm'}
        style={{ overflowY: 'auto' }}
      >
        <Navigation onNavigate={close} />
      </AppShell.Navbar>
      <AppShell.Main id="content">
        <Box maw={1180} mx="auto">
          {/* The page fetches its data at once, but is not shown before its banner can be. */}
          <Loaded query={query}>{({ viewer }) => viewer?.sample && <SampleBanner />}</Loaded>
          <div hidden={!viewer}>
            <Suspense>{children}</Suspense>
          </div>
        </Box>
      </AppShell.Main>
    </AppShell>
  );
}
