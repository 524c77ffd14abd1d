import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { FlagKind, FlagStatus, OverviewQuery } from '@/generated/graphql';
import { Headlines, type Figure } from '@/kit/figures';
import { formatNumber } from '@/kit/format';
import { Page } from '@/kit/page';
import { Loaded } from '@/kit/states';
import { useMay } from '@/shell/viewer';
import { flagsHref } from '../flags/flag-filter';
import { DECIDED, UNDECIDED, UNDER_REVIEW } from '../flags/flag-labels';
import { FirstSteps } from './first-steps';
import { LapsedFlags } from './lapsed-flags';
import { RatePanel } from './rate-panel';
import { TrendPanel } from './trend-panel';
import { WaitingPanel } from './waiting-panel';

const OVERVIEW = graphql(`
  query Overview($undecided: [FlagStatus!]) {
    flagCounts {
      kind
      status
      count
    }
    lapsed: flags(first: 0, filter: { supported: false, statuses: $undecided }) {
      totalCount
    }
    mine: flags(first: 0, filter: { assignedTo: ME, statuses: $undecided }) {
      totalCount
    }
    schools(first: 0) {
      totalCount
    }
    flagRates {
      use
    }
  }
`);

const TESTS = { kind: 'SCORE_DIFFERENCE' } as const;
const TUTOR = { kind: 'GAMING' } as const;

export function OverviewPage(): ReactNode {
  return (
    <Page
      title="Overview"
      description="Who needs a look, and where. A flag is evidence for a person to review, never a verdict."
    >
      <Loaded query={useApi(OVERVIEW, { undecided: UNDECIDED })}>
        {(data) => {
          const tests = data.flagRates.some(({ use }) => use !== 'GAMING');
          const tutor = data.flagRates.some(({ use }) => use === 'GAMING');
          if (!tests && !tutor) return <FirstSteps />;
          // With one school there is nothing to compare it with.
          const by = data.schools.totalCount === 1 ? 'CLASS' : 'SCHOOL';
          return (
            <>
              <Workload {...data} tests={tests} tutor={tutor} />
              <LapsedFlags count={data.lapsed.totalCount} />
              <SimpleGrid cols={{ base: 1, lg: tests && tutor ? 2 : 1 }}>
                {tests && <WaitingPanel {...TESTS} wide={!tutor} />}
                {tutor && <WaitingPanel {...TUTOR} wide={!tests} />}
              </SimpleGrid>
              <SimpleGrid cols={{ base: 1, lg: 2 }}>
                {tests && (
                  <RatePanel by={by} title={`Tests by ${by.toLowerCase()}`} filter={TESTS} />
                )}
                {tests && <TrendPanel title="Tests over time" filter={TESTS} />}
                {tutor && (
                  <RatePanel by={by} title={`Tutor work by ${by.toLowerCase()}`} filter={TUTOR} />
                )}
                {tutor && <RatePanel by="LESSON" title="Tutor work by lesson" filter={TUTOR} />}
              </SimpleGrid>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Workload({
  flagCounts,
  mine,
  tests,
  tutor,
}: OverviewQuery & { tests: boolean; tutor: boolean }): ReactNode {
  const may = useMay();
  const figure = (label: string, note: string, kind: FlagKind, statuses: FlagStatus[]): Figure => {
    const counts = flagCounts.filter((row) => row.kind === kind && statuses.includes(row.status));
    const total = counts.reduce((sum, { count }) => sum + count, 0);
    return { label, note, value: formatNumber(total), href: flagsHref({ kind, statuses }) };
  };
  const figures = [
    tests &&
      figure('Waiting for review', 'Test flags that nobody has taken up', TESTS.kind, ['OPEN']),
    tests && figure('Under way', 'Test reviews without a final decision', TESTS.kind, UNDER_REVIEW),
    tutor && figure('Waiting for support', 'Tutor flags not yet followed up', TUTOR.kind, ['OPEN']),
    !tutor && figure('Decided', 'Confirmed or dismissed', TESTS.kind, DECIDED),
    !tests && figure('Followed up', 'Support given, or dismissed', TUTOR.kind, DECIDED),
    may('flags:review') && {
      label: 'Assigned to you',
      note: 'Not yet decided',
      value: formatNumber(mine.totalCount),
      href: flagsHref({ assignedTo: 'ME', statuses: UNDECIDED }),
    },
  ];
  return <Headlines figures={figures.filter((shown) => shown !== false)} />;
}
