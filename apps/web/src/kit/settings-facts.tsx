import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Facts, type Figure } from './figures';
import { settingLabel } from './settings-form';

export function Exact({ children }: { children: string }): ReactNode {
  return (
    <Text span ff="monospace" size="xs">
      {children}
    </Text>
  );
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Short values go in a grid. One with a structure, such as a detector, needs the full width. */
export function SettingsFacts({ settings }: { settings: unknown }): ReactNode {
  const entries = Object.entries(settings ?? {}).filter(([, value]) => value != null);
  const short: Figure[] = [];
  const long: Figure[] = [];
  for (const [name, value] of entries) {
    const label = settingLabel(name);
    const text = inWords(value);
    if (text.length <= 40) short.push({ label, value: text });
    else long.push({ label, value: <Exact>{text}</Exact> });
  }
  return (
    <>
      {short.length > 0 && <Facts figures={short} />}
      {long.length > 0 && <Facts columns={1} figures={long} />}
    </>
  );
}
