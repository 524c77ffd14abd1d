import { Button } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useMay } from '@/shell/viewer';

export function NewRunButton({ from }: { from?: { kind: string; datasetId: string } }): ReactNode {
  return (
    useMay()('runs:start') && (
      <Button
        component={Link}
        href={`/runs/new?${new URLSearchParams(from)}`}
        variant={from ? 'default' : 'filled'}
      >
        New run
      </Button>
    )
  );
}
