import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/kit/link-button';
import { NoMatch } from '@/kit/no-match';
import { Empty } from '@/kit/states';
import { useUrlState } from '@/kit/url-state';
import { useMay } from '@/shell/viewer';

/** For a searchable list that imports fill. `children` says which. */
export function NothingImported({
  icon,
  plural,
  children,
}: {
  icon: LucideIcon;
  plural: string;
  children: string;
}): ReactNode {
  const may = useMay();
  const [params] = useUrlState();
  if (params.has('search')) return <NoMatch plural={plural} />;
  return (
    <Empty
      icon={icon}
      title={`No ${plural} yet`}
      action={may('data:import') && <LinkButton href="/import">Import a file</LinkButton>}
    >
      {children}
    </Empty>
  );
}
