import { Anchor } from '@mantine/core';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { viewHref } from './url-state';

/** A link to the page about one thing. A list has many, so none is fetched ahead. */
export function ViewLink({
  section,
  id,
  children,
}: {
  section: string;
  id: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Anchor component={Link} href={viewHref(section, id)} prefetch={false} fw={540}>
      {children}
    </Anchor>
  );
}
