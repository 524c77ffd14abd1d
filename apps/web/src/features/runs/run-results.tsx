import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { RunResultsQuery } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import {
  formatBayesFactor,
  formatNumber,
  formatPercent,
  formatProbability,
  NO_VALUE,
  studentLabel,
} from '@/kit/format';
import { Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { Empty } from '@/kit/states';
import { ViewLink } from '@/kit/view-link';
import { useMay } from '@/shell/viewer';
import { OutcomeBadge } from '../results/outcome-badge';

const RUN_RESULTS = graphql(`
  query RunResults(
    $id: ID!
    $named: Boolean!
    $first: Int
    $after: String
    $last: Int
    $before: String
  ) {
    run(id: $id) {
      results(first: $first, after: $after, last: $last, before: $before) {
        totalCount
        pageInfo {
          ...PagerInfo
        }
        nodes {
          id
          rank
          status
          flagged
          values
          pseudonym
          lesson {
            name
          }
          student @include(if: $named) {
            name
            externalId
          }
        }
      }
    }
  }
`);

type Result = NonNullable<RunResultsQuery['run']>['results']['nodes'][number];

/** The statistics worth a column, of which a run shows those that it has. */
const STATISTICS: [column: string, header: string, format: (value: number) => string][] = [
  ['log_bf', 'Bayes factor', formatBayesFactor],
  ['log_bf_tampering', 'Against ordinary changes', formatBayesFactor],
  ['log_bf_beyond_growth', 'Against ordinary growth', formatBayesFactor],
  ['wrong_to_right', 'Wrong to right', formatNumber],
  ['first_wrong', 'Wrong at first', formatNumber],
  ['time_z', 'Time statistic', (value) => formatNumber(value, 1)],
  ['priority', 'Priority', (value) => formatNumber(value, 1)],
  ['actions', 'Actions', formatNumber],
  ['gaming_rate', 'Gaming rate', formatPercent],
  ['posterior', 'Probability', formatProbability],
];

const valuesOf = (result?: Result): Record<string, number | null> =>
  (result?.values ?? {}) as Record<string, number | null>;

function columnsFor([first]: readonly Result[]): DataColumn<Result>[] {
  return [
    { header: 'Rank', width: 1, cell: ({ rank }) => formatNumber(rank) },
    {
      header: 'Student',
      cell: ({ id, student, pseudonym }) =>
        student ? (
          <ViewLink section="results" id={id}>
            {studentLabel(student)}
          </ViewLink>
        ) : (
          pseudonym
        ),
    },
    ...(first?.lesson ? [{ header: 'Lesson', cell: ({ lesson }: Result) => lesson?.name }] : []),
    ...STATISTICS.filter(([column]) => column in valuesOf(first)).map(
      ([column, header, format]) => ({
        header,
        numeric: true,
        optional: true,
        cell: (result: Result) => {
          const value = valuesOf(result)[column];
          return value === null ? NO_VALUE : format(value);
        },
      }),
    ),
    { header: 'Outcome', cell: (result) => <OutcomeBadge {...result} /> },
  ];
}

export function RunResults({ runId }: { runId: string }): ReactNode {
  const named = useMay()('students:read');
  const query = useApi(
    RUN_RESULTS,
    { id: runId, named, ...usePageRequest() },
    { keepPrevious: true },
  );
  const rows = query.data?.run?.results.nodes ?? [];
  return (
    <Panel
      flush
      title={named ? 'Students by strength of evidence' : 'Results by pseudonym'}
      description={
        named &&
        'priority' in valuesOf(rows[0]) &&
        'The order counts speed as well as scores. Speed alone never raises a flag, so a student can rank high without one.'
      }
    >
      <PagedTable
        query={query}
        select={({ run }) => run?.results}
        columns={columnsFor(rows)}
        noun="result"
        empty={<Empty icon={Lock} title="Too few students to show one by one" />}
      />
    </Panel>
  );
}
