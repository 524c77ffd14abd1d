import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from './states';

export function NoMatch({ plural, action }: { plural: string; action?: ReactNode }): ReactNode {
  return (
    <Empty icon={SearchX} title={`No ${plural} match`} action={action}>
      Check the spelling, or look more widely.
    </Empty>
  );
}
