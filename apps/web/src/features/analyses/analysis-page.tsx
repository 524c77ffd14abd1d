'use client';

import { Button } from '@mantine/core';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { isUnfinished } from '@/features/runs/run-status';
import { graphql } from '@/generated';
import { LinkButton } from '@/kit/link-button';
import { Page, Panel } from '@/kit/page';
import { Pager, usePageRequest } from '@/kit/pager';
import { Detail } from '@/kit/states';
import { ActionError } from '@/kit/tone';
import { useViewedId } from '@/kit/url-state';
import { AnalysisBatches } from './analysis-batches';
import { AnalysisVersions } from './analysis-versions';
import { RunAnalysisForm } from './run-analysis-form';

const ANALYSIS = graphql(`
  query Analysis($id: ID!, $first: Int, $after: String, $last: Int, $before: String) {
    analysis(id: $id) {
      id
      name
      description
      canShareParameters
      method {
        title
        reads
        datasetOptional
      }
      versions {
        version
        settings
        createdAt
      }
    }
    runs(filter: { analysisId: $id }, first: $first, after: $after, last: $last, before: $before) {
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

const DELETE_ANALYSIS = graphql(`
  mutation DeleteAnalysis($id: ID!) {
    analysisDelete(id: $id) {
      userErrors {
        message
      }
    }
  }
`);

/** Room for the largest batch, so that the newest is never split across pages. */
const RUNS_PER_PAGE = 100;

export function AnalysisPage(): ReactNode {
  const router = useRouter();
  const id = useViewedId();
  const page = usePageRequest();
  const query = useApi(
    ANALYSIS,
    { id, ...page, [page.first ? 'first' : 'last']: RUNS_PER_PAGE },
    { pollWhile: ({ runs }) => runs.nodes.some(isUnfinished) },
  );
  const remove = useAction(async () => {
    await mutate(DELETE_ANALYSIS, { id });
    router.push('/analyses');
  });
  return (
    <Detail
      noun="analysis"
      query={query}
      select={({ analysis, runs }) => analysis && { analysis, runs }}
    >
      {({ analysis, runs }) => (
        <Page
          title={analysis.name}
          description={[analysis.method.title, analysis.description].filter(Boolean).join(' · ')}
          back={{ href: '/analyses', label: 'Analyses' }}
          actions={
            <>
              {runs.totalCount === 0 && (
                <Button
                  variant="default"
                  loading={remove.isPending}
                  onClick={() => remove.mutate()}
                >
                  Delete
                </Button>
              )}
              <LinkButton href={`/analyses/edit?${new URLSearchParams({ id })}`}>Edit</LinkButton>
            </>
          }
        >
          <ActionError error={remove.error} />
          <Panel
            title="Run it"
            description="Each cohort gets a run of its own. None raises a flag."
          >
            <RunAnalysisForm analysis={analysis} />
          </Panel>
          <AnalysisBatches runs={runs.nodes} />
          {runs.totalCount > RUNS_PER_PAGE && <Pager connection={runs} noun="run" />}
          <Panel
            title="Settings"
            description={analysis.versions.length > 1 && 'What each version changed is in bold.'}
            flush
          >
            <AnalysisVersions versions={analysis.versions} />
          </Panel>
        </Page>
      )}
    </Detail>
  );
}
