import type { ReactNode } from 'react';
import type { FlagKind, FlagRowFragment } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { studentLabel } from '@/kit/format';
import { TwoLines } from '@/kit/two-lines';
import { ViewLink } from '@/kit/view-link';
import { FLAG_COLUMNS, subjectOf } from '../flags/flag-columns';
import { StrengthBadge } from '../flags/flag-labels';
import { FlagsPanel } from '../flags/flags-panel';

const COLUMNS: DataColumn<FlagRowFragment>[] = [
  {
    header: 'Student',
    cell: (flag) => (
      <TwoLines below={[flag.school?.name, subjectOf(flag)]}>
        <ViewLink section="flags" id={flag.id}>
          {studentLabel(flag.student)}
        </ViewLink>
      </TwoLines>
    ),
  },
  { header: 'Evidence', width: 1, cell: (flag) => <StrengthBadge {...flag} /> },
];

const WORDING = {
  SCORE_DIFFERENCE: {
    title: 'Review these first',
    description: 'Open test flags, the strongest evidence first.',
    emptyTitle: 'No test flag is waiting',
  },
  GAMING: {
    title: 'May need support',
    description: 'Often guessing or rushing through hints in a lesson.',
    emptyTitle: 'No tutor flag is waiting',
  },
};

const WIDE_COLUMNS = [
  FLAG_COLUMNS.student,
  FLAG_COLUMNS.subject,
  FLAG_COLUMNS.evidence,
  FLAG_COLUMNS.assignee,
];

export function WaitingPanel({ kind, wide }: { kind: FlagKind; wide: boolean }): ReactNode {
  return (
    <FlagsPanel
      {...WORDING[kind]}
      filter={{ kind, statuses: ['OPEN'] }}
      first={5}
      columns={wide ? WIDE_COLUMNS : COLUMNS}
    />
  );
}
