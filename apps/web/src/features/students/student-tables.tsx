import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { graphql } from '@/generated';
import type { FlagRowFragment, StudentWorkFragment } from '@/generated/graphql';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { formatDay } from '@/kit/format';
import { Panel } from '@/kit/page';
import { Empty } from '@/kit/states';
import { TwoLines } from '@/kit/two-lines';
import { ViewLink } from '@/kit/view-link';
import { FLAG_COLUMNS, subjectOf } from '../flags/flag-columns';
import { USE_LABELS } from '../flags/flag-labels';
import { OutcomeBadge } from '../results/outcome-badge';

graphql(`
  fragment StudentWork on StudentWork {
    use
    occurredOn
    test {
      id
      name
    }
    lesson {
      id
      name
    }
    result {
      id
      status
      flagged
    }
  }
`);

const FLAG_TABLE: DataColumn<FlagRowFragment>[] = [
  {
    header: 'Test or lesson',
    cell: (flag) => (
      <TwoLines below={[USE_LABELS[flag.use], formatDay(flag.occurredOn)]}>
        <ViewLink section="flags" id={flag.id}>
          {subjectOf(flag)}
        </ViewLink>
      </TwoLines>
    ),
  },
  FLAG_COLUMNS.evidence,
  FLAG_COLUMNS.status,
];

const WORK_TABLE: DataColumn<StudentWorkFragment>[] = [
  {
    header: 'Test or lesson',
    cell: (work) => (
      <TwoLines below={[formatDay(work.occurredOn)]}>
        <ViewLink section="results" id={work.result.id}>
          {subjectOf(work)}
        </ViewLink>
      </TwoLines>
    ),
  },
  { header: 'Checked for', cell: ({ use }) => USE_LABELS[use] },
  { header: 'Outcome', cell: ({ result }) => <OutcomeBadge {...result} /> },
];

export function StudentFlags({ flags }: { flags: readonly FlagRowFragment[] }): ReactNode {
  return (
    <Panel flush title="Flags">
      <DataTable label="Flags" columns={FLAG_TABLE} rows={flags} rowKey={({ id }) => id} />
    </Panel>
  );
}

export function StudentWork({ work }: { work: readonly StudentWorkFragment[] }): ReactNode {
  return (
    <Panel
      flush
      title="Tests and lessons"
      description="Everything that has been checked, the latest first."
    >
      {work.length === 0 ? (
        <Empty icon={ClipboardList} title="Nothing has been analysed for this student" />
      ) : (
        <DataTable
          label="Tests and lessons"
          columns={WORK_TABLE}
          rows={work}
          rowKey={({ result }) => result.id}
        />
      )}
    </Panel>
  );
}
