'use client';

import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { RunQuery } from '@/generated/graphql';
import { Facts } from '@/kit/figures';
import { formatMoment } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { SettingsFacts } from '@/kit/settings-facts';
import { Detail } from '@/kit/states';
import { Callout, Notices } from '@/kit/tone';
import { useViewedId } from '@/kit/url-state';
import { RunResearch } from '../research/run-research';
import { NewRunButton } from './new-run-button';
import { RunFindings } from './run-findings';
import { RunProgress } from './run-progress';
import { RunSections } from './run-sections';
import { isUnfinished, RunStatusBadge } from './run-status';

const RUN = graphql(`
  query Run($id: ID!) {
    run(id: $id) {
      id
      kind
      research
      status
      progress
      stage
      error
      summary
      settings
      engineVersion
      resultCount
      flaggedCount
      exportPath
      createdAt
      cohort {
        name
      }
      method {
        title
      }
      notices {
        message
      }
      dataset {
        id
        name
        status
        progress
        fingerprint
        notices {
          message
        }
      }
    }
  }
`);

type Run = NonNullable<RunQuery['run']>;

export function RunPage(): ReactNode {
  const query = useApi(RUN, { id: useViewedId() }, { pollWhile: ({ run }) => isUnfinished(run) });
  return (
    <Detail noun="run" query={query} select={({ run }) => run}>
      {(run) => (
        <Page
          title={run.dataset?.name ?? run.method.title}
          description={[
            run.method.title,
            run.cohort?.name,
            run.research && 'research only, so it opens no review',
            `started ${formatMoment(run.createdAt)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
          back={{ href: '/runs', label: 'Runs' }}
          actions={
            <>
              <RunStatusBadge status={run.status} />
              {run.exportPath && (
                <Button component="a" href={run.exportPath} download variant="default">
                  Download results
                </Button>
              )}
              <NewRunButton from={{ kind: run.kind, datasetId: run.dataset?.id ?? '' }} />
            </>
          }
        >
          {isUnfinished(run) && <RunProgress run={run} />}
          {run.error && (
            <Callout tone="serious" title="This run could not finish">
              {run.error}
            </Callout>
          )}
          {run.resultCount > 0 && run.flaggedCount === 0 && (
            <Callout tone="info" title="Nobody is flagged">
              No student’s evidence is strong enough to act on. Students are still ranked by
              evidence below, but being near the top is not a flag. A faint pattern can go
              unnoticed, so this does not show that nothing happened.
            </Callout>
          )}
          {run.status === 'SUCCEEDED' && (
            <RunFindings
              research={run.research}
              runId={run.id}
              kind={run.kind}
              summary={run.summary}
            />
          )}
          <Notices tone="caution" notices={run.notices} />
          <Notices title="About the files" notices={run.dataset?.notices ?? []} />
          {run.status === 'SUCCEEDED' && (
            <RunSections runId={run.id} hasResults={run.resultCount > 0} summary={run.summary} />
          )}
          <RunResearch runId={run.id} />
          <RunSettings run={run} />
        </Page>
      )}
    </Detail>
  );
}

function RunSettings({ run }: { run: Run }): ReactNode {
  const fingerprint = run.dataset
    ? [{ label: 'Data fingerprint', value: run.dataset.fingerprint.slice(0, 16) }]
    : [];
  return (
    <Panel title="Settings">
      <Stack>
        <SettingsFacts settings={run.settings} />
        <Facts figures={[...fingerprint, { label: 'Earnest version', value: run.engineVersion }]} />
      </Stack>
    </Panel>
  );
}
