'use client';

import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { Loading } from '@/kit/states';
import { useMay } from '@/shell/viewer';
import { OverviewPage } from './overview-page';

/** A researcher sees no flags, and so starts at their analyses. */
export function HomePage(): ReactNode {
  const may = useMay();
  const router = useRouter();
  const researcher = may('research:define') && !may('flags:read');
  useEffect(() => {
    if (researcher) router.replace('/analyses');
  }, [researcher, router]);
  return researcher ? <Loading /> : <OverviewPage />;
}
