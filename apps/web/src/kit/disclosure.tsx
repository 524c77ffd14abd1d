import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Detail that most readers can skip. */
export function Disclosure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <Text component="summary" size="sm" fw={560} py={4} style={{ cursor: 'pointer' }}>
        {label}
      </Text>
      <Box mt="sm">{children}</Box>
    </details>
  );
}
