import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A table cell with a quieter second line, made of whichever parts there are. */
export function TwoLines({
  children,
  below,
}: {
  children: ReactNode;
  below: readonly (string | null | undefined | false)[];
}): ReactNode {
  return (
    <>
      {children}
      <Text size="xs" c="dimmed">
        {below.filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}
