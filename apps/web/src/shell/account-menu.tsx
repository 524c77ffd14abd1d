import { Button, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { ChevronDown, FlaskConical, LogOut, SunMoon, UserRound } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { signOut } from '@/api/session';
import { humanise } from '@/kit/format';
import { switchRecords } from './sample-banner';
import type { Viewer } from './viewer';

export function AccountMenu({ viewer }: { viewer: Viewer }): ReactNode {
  const { toggleColorScheme } = useMantineColorScheme();
  const otherScheme = useComputedColorScheme() === 'dark' ? 'light' : 'dark';
  return (
    <Menu position="bottom-end" width={230}>
      <Menu.Target>
        <Button
          variant="default"
          bd="none"
          fw={520}
          maw="45vw"
          rightSection={<ChevronDown size={15} aria-hidden />}
        >
          {viewer.name}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{humanise(viewer.role)}</Menu.Label>
        <Menu.Item
          component={Link}
          href="/account"
          leftSection={<UserRound size={16} aria-hidden />}
        >
          Your account
        </Menu.Item>
        <Menu.Item leftSection={<SunMoon size={16} aria-hidden />} onClick={toggleColorScheme}>
          Use the {otherScheme} theme
        </Menu.Item>
        {viewer.sampleAvailable && !viewer.sample && (
          <Menu.Item
            leftSection={<FlaskConical size={16} aria-hidden />}
            onClick={() => switchRecords('sample')}
          >
            See the sample district
          </Menu.Item>
        )}
        <Menu.Item leftSection={<LogOut size={16} aria-hidden />} onClick={signOut}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
