import { NavLink, Stack, Text } from '@mantine/core';
import {
  Activity,
  BookOpen,
  Braces,
  ClipboardList,
  Database,
  Flag,
  Group,
  KeyRound,
  LayoutDashboard,
  Microscope,
  Radar,
  School,
  ScrollText,
  Upload,
  UserCog,
  Users,
  type LucideIcon,
} from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { toneStyle } from '@/kit/tone';
import { useMay } from './viewer';

interface Destination {
  href: string;
  label: string;
  icon: LucideIcon;
  permission: string;
}

const SECTIONS: Record<string, Destination[]> = {
  Review: [
    { href: '/', label: 'Overview', icon: LayoutDashboard, permission: 'flags:read' },
    { href: '/flags', label: 'Flags', icon: Flag, permission: 'flags:read' },
    { href: '/students', label: 'Students', icon: Users, permission: 'students:read' },
    { href: '/schools', label: 'Schools', icon: School, permission: 'flags:read' },
    { href: '/tests', label: 'Tests', icon: ClipboardList, permission: 'flags:read' },
    { href: '/lessons', label: 'Lessons', icon: BookOpen, permission: 'flags:read' },
  ],
  Data: [
    { href: '/import', label: 'Import', icon: Upload, permission: 'data:import' },
    { href: '/datasets', label: 'Datasets', icon: Database, permission: 'runs:read' },
    { href: '/runs', label: 'Runs', icon: Activity, permission: 'runs:read' },
    { href: '/detectors', label: 'Detectors', icon: Radar, permission: 'runs:read' },
    { href: '/explorer', label: 'API explorer', icon: Braces, permission: 'runs:read' },
  ],
  Research: [
    { href: '/cohorts', label: 'Cohorts', icon: Group, permission: 'research:define' },
    { href: '/analyses', label: 'Analyses', icon: Microscope, permission: 'research:define' },
  ],
  Administration: [
    { href: '/people', label: 'People', icon: UserCog, permission: 'people:manage' },
    { href: '/tokens', label: 'API tokens', icon: KeyRound, permission: 'people:manage' },
    { href: '/audit', label: 'Audit log', icon: ScrollText, permission: 'audit:read' },
  ],
};

/** Sections that are reached through another. */
const PARENTS: Record<string, string> = { '/classes': '/schools', '/results': '/runs' };

export function Navigation({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const may = useMay();
  const path = `/${usePathname().split('/')[1]}`;
  const section = PARENTS[path] ?? path;
  return (
    <Stack gap="md">
      {Object.entries(SECTIONS).map(([heading, destinations]) => {
        const shown = destinations.filter(({ permission }) => may(permission));
        return (
          shown.length > 0 && (
            <div key={heading}>
              <Text size="xs" fw={600} c="dimmed" px="sm" mb={4}>
                {heading}
              </Text>
              {shown.map(({ href, label, icon: Icon }) => (
                <NavLink
                  key={href}
                  component={Link}
                  href={href}
                  label={label}
                  leftSection={<Icon size={17} aria-hidden />}
                  aria-current={href === section ? 'page' : undefined}
                  onClick={onNavigate}
                  bdrs="md"
                  py={6}
                  fw={520}
                  style={href === section ? toneStyle('info') : undefined}
                />
              ))}
            </div>
          )
        );
      })}
    </Stack>
  );
}
