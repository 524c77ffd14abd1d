'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { Page } from '@/kit/page';
import { Loading } from '@/kit/states';

// The editor and graphql-js load only here, and not when a link to this page is prefetched.
const Workbench = dynamic(async () => (await import('./workbench')).Workbench, {
  ssr: false,
  loading: Loading,
});

export function ExplorerPage(): ReactNode {
  return (
    <Page
      title="API explorer"
      description="Try the GraphQL API with your own permissions. A mutation here changes your records, just as it would from a program."
    >
      <Workbench />
    </Page>
  );
}
