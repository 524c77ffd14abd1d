import { Button, Group } from '@mantine/core';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

/** A direction that leads nowhere is given as false, and its button is disabled. */
export function PreviousNext({
  previous,
  next,
}: Record<'previous' | 'next', (() => void) | false>): ReactNode {
  if (!previous && !next) return null;
  return (
    <Group gap="xs">
      <Button
        size="xs"
        variant="default"
        leftSection={<ChevronLeft size={14} aria-hidden />}
        disabled={!previous}
        onClick={previous || undefined}
      >
        Previous
      </Button>
      <Button
        size="xs"
        variant="default"
        rightSection={<ChevronRight size={14} aria-hidden />}
        disabled={!next}
        onClick={next || undefined}
      >
        Next
      </Button>
    </Group>
  );
}
