import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { RunResultsQuery } from '@/generated/graphql';
import { DataTable, type DataColumn } from '@/kit/data-table';
import {
  formatBayesFactor,
  formatNumber,
  formatPercent,
  formatProbability,
  humanise,
  NO_VALUE,
  studentLabel,
} from '@/kit/format';
import { Panel } from '@/kit/page';
import { Pager, usePageRequest } from '@/kit/pager';
import { Loaded } from '@/kit/states';
import { ToneBadge } from '@/kit/tone';
import { ViewLink } from '@/kit/view-link';
import { useMay } from '@/shell/viewer';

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
  ['log_bf_beyond_growth', 'Against ordinary growth', formatBayesFactor],
  ['wrong_to_right', 'Wrong to right', formatNumber],
  ['first_wrong', 'Wrong at first', formatNumber],
  ['time_z', 'Time statistic', (value) => formatNumber(value, 1)],
  ['priority', 'Priority', (value) => formatNumber(value, 1)],
  ['actions', 'Actions', formatNumber],
  ['gaming_rate', 'Gaming rate', formatPercent],
  ['posterior', 'Probability', formatProbability],
];

function columnsFor([first]: readonly Result[]): DataColumn<Result>[] {
  const valuesOf = (result?: Result): Record<string, number | null> =>
    (result?.values ?? {}) as Record<string, number | null>;
  return [
    { header: 'Rank', cell: ({ rank }) => formatNumber(rank) },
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
        cell: (result: Result) => {
          const value = valuesOf(result)[column];
          return value === null ? NO_VALUE : format(value);
        },
      }),
    ),
    {
      header: 'Outcome',
      cell: ({ flagged, status }) =>
        flagged ? (
          <ToneBadge tone="caution">Flagged</ToneBadge>
        ) : status === 'ok' ? (
          'Not flagged'
        ) : (
          humanise(status)
        ),
    },
  ];
}

export function RunResults({ runId }: { runId: string }): ReactNode {
  const named = useMay()('students:read');
  const query = useApi(
    RUN_RESULTS,
    { id: runId, named, ...usePageRequest() },
    { keepPrevious: true },
  );
  return (
    <Panel title={named ? 'Students by strength of evidence' : 'Results by pseudonym'} flush>
      <Loaded query={query}>
        {({ run }) =>
          run && (
            <>
              <DataTable
                label="Results"
                columns={columnsFor(run.results.nodes)}
                rows={run.results.nodes}
                rowKey={({ id }) => id}
              />
              <Pager connection={run.results} noun="result" />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
