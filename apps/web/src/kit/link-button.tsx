import { Button, type ButtonProps } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';

export function LinkButton(props: ButtonProps & { href: string }): ReactNode {
  return <Button component={Link} prefetch={false} variant="default" {...props} />;
}
