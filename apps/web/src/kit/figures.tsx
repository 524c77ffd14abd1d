import { Anchor, Box, Paper, SimpleGrid, Text } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';

export interface Figure {
  label: string;
  value: ReactNode;
  note?: ReactNode;
  /** The list behind the figure. */
  href?: string;
}

/** A row of headline numbers. */
export function Headlines({ figures }: { figures: readonly Figure[] }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 2, md: figures.length === 3 ? 3 : 4 }}>
      {figures.map(({ label, value, note, href }) => (
        <Paper key={label} p="md">
          <Text size="sm" c="dimmed">
            {label}
          </Text>
          <Box fz={26} fw={620} lh={1.35}>
            {href ? (
              <Anchor component={Link} href={href}>
                {value}
              </Anchor>
            ) : (
              value
            )}
          </Box>
          {note && (
            <Text size="xs" c="dimmed">
              {note}
            </Text>
          )}
        </Paper>
      ))}
    </SimpleGrid>
  );
}

/** Labelled values, for the details of one thing. */
export function Facts({
  figures,
  columns = 4,
}: {
  figures: readonly Figure[];
  columns?: number;
}): ReactNode {
  return (
    <SimpleGrid
      component="dl"
      className="facts"
      style={{ '--facts-columns': columns }}
      cols={{ base: Math.min(2, columns), md: columns }}
      m={0}
    >
      {figures.map(({ label, value, note }, at) => (
        <div key={at} className="fact">
          <Text component="dt" size="xs" c="dimmed">
            {label}
          </Text>
          <Text component="dd" size="sm" fw={520} style={{ overflowWrap: 'anywhere' }}>
            {value}
            {note && (
              <Text span display="block" size="xs" c="dimmed">
                {note}
              </Text>
            )}
          </Text>
        </div>
      ))}
    </SimpleGrid>
  );
}
