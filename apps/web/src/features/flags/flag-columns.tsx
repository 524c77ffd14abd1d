import { Box } from '@mantine/core';
import { graphql } from '@/generated';
import type { FlagRowFragment } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatDay, NO_VALUE, studentLabel } from '@/kit/format';
import { TwoLines } from '@/kit/two-lines';
import { ViewLink } from '@/kit/view-link';
import { StatusBadge, StrengthBadge, USE_LABELS } from './flag-labels';

graphql(`
  fragment FlagRow on Flag {
    id
    kind
    use
    status
    strength
    supported
    occurredOn
    revision
    nextSteps {
      status
      needsReason
    }
    student {
      id
      name
      externalId
    }
    school {
      id
      name
    }
    class {
      id
      name
    }
    test {
      id
      name
    }
    lesson {
      id
      name
    }
    assignee {
      id
      name
    }
  }
`);

export function subjectOf({ test, lesson }: Pick<FlagRowFragment, 'test' | 'lesson'>): string {
  return (test ?? lesson)?.name ?? NO_VALUE;
}

export const FLAG_COLUMNS = {
  student: {
    header: 'Student',
    cell: ({ id, student, school, class: group }) => (
      <TwoLines below={[school?.name, group?.name]}>
        <ViewLink section="flags" id={id}>
          {studentLabel(student)}
        </ViewLink>
      </TwoLines>
    ),
  },
  subject: {
    header: 'Test or lesson',
    optional: true,
    cell: (flag) => (
      <TwoLines below={[USE_LABELS[flag.use], formatDay(flag.occurredOn)]}>
        {subjectOf(flag)}
      </TwoLines>
    ),
  },
  evidence: {
    header: 'Evidence',
    cell: (flag) => (
      <>
        <StrengthBadge {...flag} />
        <Box hiddenFrom="sm" mt={4}>
          <StatusBadge status={flag.status} />
        </Box>
      </>
    ),
  },
  status: {
    header: 'Status',
    optional: true,
    cell: ({ status }) => <StatusBadge status={status} />,
  },
  assignee: {
    header: 'Assignee',
    optional: true,
    cell: ({ assignee }) => assignee?.name ?? NO_VALUE,
  },
} satisfies Record<string, DataColumn<FlagRowFragment>>;
