import { useState, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { DataTable } from '@/kit/data-table';
import { formatCount, formatNumber, NO_VALUE } from '@/kit/format';
import { Panel } from '@/kit/page';
import { PreviousNext } from '@/kit/previous-next';
import { Loaded } from '@/kit/states';
import { TableFoot } from '@/kit/table-foot';

const DEACTIVATED = graphql(`
  query DeactivatedStudents($id: ID!, $first: Int!, $skip: Int!) {
    dataset(id: $id) {
      preview {
        deactivated(first: $first, skip: $skip) {
          id
          externalId
          name
          school {
            name
          }
        }
      }
    }
  }
`);

const PAGE_SIZE = 10;

export function DeactivatedStudents({
  datasetId,
  count,
}: {
  datasetId: string;
  count: number;
}): ReactNode {
  const [skip, setSkip] = useState(0);
  const query = useApi(
    DEACTIVATED,
    { id: datasetId, first: PAGE_SIZE, skip },
    { keepPrevious: true },
  );
  return (
    <Panel
      flush
      title={`${formatCount(count, 'student')} would be deactivated`}
      description="The roster leaves them out, or says that they have left. Their results and flags stay, and a later roster can bring them back."
    >
      <Loaded query={query}>
        {({ dataset }) => (
          <DataTable
            label="Students who would be deactivated"
            rows={dataset?.preview?.deactivated ?? []}
            rowKey={({ id }) => id}
            columns={[
              { header: 'Name', cell: ({ name }) => name ?? NO_VALUE },
              { header: 'Student id', cell: ({ externalId }) => externalId },
              { header: 'School', cell: ({ school }) => school?.name ?? NO_VALUE },
            ]}
          />
        )}
      </Loaded>
      {count > PAGE_SIZE && (
        <TableFoot
          note={`${formatNumber(skip + 1)}–${formatNumber(Math.min(count, skip + PAGE_SIZE))} of ${formatNumber(count)}`}
        >
          <PreviousNext
            previous={skip > 0 && (() => setSkip(skip - PAGE_SIZE))}
            next={skip + PAGE_SIZE < count && (() => setSkip(skip + PAGE_SIZE))}
          />
        </TableFoot>
      )}
    </Panel>
  );
}
