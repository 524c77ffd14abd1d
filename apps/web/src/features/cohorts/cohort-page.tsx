'use client';

import { Button } from '@mantine/core';
import { Microscope } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { RateHeadlines } from '@/features/overview/rate-headlines';
import { ResearchRunTable } from '@/features/research/research-run-table';
import { isUnfinished } from '@/features/runs/run-status';
import { graphql } from '@/generated';
import { Facts } from '@/kit/figures';
import { formatMoment } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Page, Panel } from '@/kit/page';
import { Pager, usePageRequest } from '@/kit/pager';
import { Detail, Empty } from '@/kit/states';
import { ActionError, Callout } from '@/kit/tone';
import { useViewedId } from '@/kit/url-state';
import { useMay } from '@/shell/viewer';
import { conditionsOf, sizeLabel } from './cohort-labels';

const COHORT = graphql(`
  query Cohort($id: ID!, $first: Int, $after: String, $last: Int, $before: String) {
    cohort(id: $id) {
      ...CohortSummary
    }
    runs(filter: { cohortId: $id }, first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        ...ResearchRun
      }
    }
  }
`);

const DELETE_COHORT = graphql(`
  mutation DeleteCohort($id: ID!) {
    cohortDelete(id: $id) {
      userErrors {
        message
      }
    }
  }
`);

export function CohortPage(): ReactNode {
  const router = useRouter();
  const id = useViewedId();
  const may = useMay();
  const query = useApi(
    COHORT,
    { id, ...usePageRequest() },
    { pollWhile: ({ runs }) => runs.nodes.some(isUnfinished) },
  );
  const remove = useAction(async () => {
    await mutate(DELETE_COHORT, { id });
    router.push('/cohorts');
  });
  return (
    <Detail noun="cohort" query={query} select={({ cohort, runs }) => cohort && { cohort, runs }}>
      {({ cohort, runs }) => (
        <Page
          title={cohort.name}
          description={`Saved ${formatMoment(cohort.createdAt)}`}
          back={{ href: '/cohorts', label: 'Cohorts' }}
          actions={
            runs.totalCount === 0 && (
              <Button variant="default" loading={remove.isPending} onClick={() => remove.mutate()}>
                Delete cohort
              </Button>
            )
          }
        >
          <ActionError error={remove.error} />
          {cohort.restricted && (
            <Callout tone="neutral" title="Hidden from researchers">
              It uses an attribute that they may not, so they see neither it nor its runs.
            </Callout>
          )}
          <Panel
            title="Who is in it"
            description="Each run keeps the students it started with, whoever joins or leaves later."
          >
            <Facts
              figures={[
                ...conditionsOf(cohort),
                { label: 'Size now', value: sizeLabel(cohort.size) },
              ]}
            />
          </Panel>
          {may('flags:read') && <RateHeadlines filter={{ cohortId: id }} />}
          <Panel title="Runs" flush>
            {runs.totalCount === 0 ? (
              <Empty
                icon={Microscope}
                title="Nothing has been run on it yet"
                action={<LinkButton href="/analyses">Choose an analysis</LinkButton>}
              />
            ) : (
              <>
                <ResearchRunTable label="Runs" runs={runs.nodes} by="analysis" />
                <Pager connection={runs} noun="run" />
              </>
            )}
          </Panel>
        </Page>
      )}
    </Detail>
  );
}
