import { Button, Group, Stack } from '@mantine/core';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { isUnfinished } from '@/features/runs/run-status';
import { graphql } from '@/generated';
import { Facts } from '@/kit/figures';
import { LinkButton } from '@/kit/link-button';
import { Panel } from '@/kit/page';
import { ActionError } from '@/kit/tone';
import { viewHref } from '@/kit/url-state';
import { ViewLink } from '@/kit/view-link';
import { useMay } from '@/shell/viewer';
import { BundleButton } from './bundle-button';
import { compareHref } from './run-labels';

const RUN_RESEARCH = graphql(`
  query RunResearch($id: ID!) {
    run(id: $id) {
      ...RunName
      status
      bundlePath
    }
  }
`);

const REPEAT_RUN = graphql(`
  mutation RepeatRun($id: ID!) {
    runRepeat(id: $id) {
      run {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

/** Where a run came from, and the ways to reproduce, compare and share it. */
export function RunResearch({ runId }: { runId: string }): ReactNode {
  const router = useRouter();
  const enabled = useMay()('research:define');
  const { data } = useApi(
    RUN_RESEARCH,
    { id: runId },
    { enabled, pollWhile: ({ run }) => isUnfinished(run) },
  );
  const repeat = useAction(async () => {
    const { run } = await mutate(REPEAT_RUN, { id: runId });
    if (run) router.push(viewHref('runs', run.id));
  });
  if (!data?.run) return null;
  const { analysis, analysisVersion, cohort, parametersRun, bundlePath } = data.run;
  const figures = [
    { label: 'Cohort', section: 'cohorts', id: cohort?.id, text: cohort?.name },
    {
      label: 'Stored analysis',
      section: 'analyses',
      id: analysis?.id,
      text: `${analysis?.name}, version ${analysisVersion}`,
    },
    {
      label: 'Item parameters',
      section: 'runs',
      id: parametersRun?.id,
      text: 'From the whole dataset',
    },
  ].flatMap(({ label, section, id, text }) =>
    id
      ? {
          label,
          value: (
            <ViewLink section={section} id={id}>
              {text}
            </ViewLink>
          ),
        }
      : [],
  );
  if (figures.length === 0 && !bundlePath) return null;
  return (
    <Panel
      title="Research"
      description="The bundle holds pseudonymous results, settings, parameters, data hashes and a methods paragraph."
    >
      <Stack>
        {figures.length > 0 && <Facts figures={figures} columns={3} />}
        {bundlePath && (
          <Group gap="xs">
            <BundleButton path={bundlePath} />
            <LinkButton href={compareHref([data.run])}>Compare with other runs</LinkButton>
            <Button variant="default" loading={repeat.isPending} onClick={() => repeat.mutate()}>
              Repeat on the same inputs
            </Button>
          </Group>
        )}
        <ActionError error={repeat.error} />
      </Stack>
    </Panel>
  );
}
