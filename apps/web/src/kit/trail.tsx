import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { ViewLink } from './view-link';

interface TrailProps {
  /** What the page belongs to, by section. Those that are missing are left out. */
  links: Record<string, { id: string; name: string } | null | undefined>;
  children?: ReactNode;
}

export function Trail({ links, children }: TrailProps): ReactNode {
  const parts = Object.entries(links).map(
    ([section, thing]) =>
      thing && (
        <ViewLink key={section} section={section} id={thing.id}>
          {thing.name}
        </ViewLink>
      ),
  );
  return (
    <Group gap={0} lh="24px" style={{ columnGap: 8 }}>
      {[...parts, children].filter(Boolean).flatMap((part, at) =>
        at
          ? [
              <span key={at} aria-hidden>
                ·
              </span>,
              part,
            ]
          : [part],
      )}
    </Group>
  );
}
