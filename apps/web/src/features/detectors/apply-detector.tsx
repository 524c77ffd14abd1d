import { Button, Group, NativeSelect } from '@mantine/core';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { Form, textIn } from '@/kit/form';
import { formatDay } from '@/kit/format';
import { Panel } from '@/kit/page';
import { ActionError } from '@/kit/tone';
import { viewHref } from '@/kit/url-state';
import { startRun } from './start-run';

const TUTOR_LOGS = graphql(`
  query TutorLogs {
    datasets(first: 1000, filter: { kind: TUTOR_LOG }) {
      nodes {
        id
        name
        status
        takenOn
      }
    }
  }
`);

export function ApplyDetector({ definition }: { definition: unknown }): ReactNode {
  const router = useRouter();
  const logs = (useApi(TUTOR_LOGS).data?.datasets.nodes ?? [])
    .filter(({ status }) => status === 'READY')
    .map(({ id, name, takenOn }) => ({ value: id, label: `${name} · ${formatDay(takenOn)}` }));
  const apply = useAction(async (form: FormData) => {
    const id = await startRun({
      kind: 'GAMING',
      datasetId: textIn(form, 'log'),
      settings: { detector: definition },
    });
    router.push(viewHref('runs', id));
  });
  return (
    <Panel
      title="Use it on a tutor log"
      description="A new run adds evidence and never undoes a decision."
    >
      <Form onSubmit={apply.mutate}>
        <Group align="flex-end">
          <NativeSelect
            name="log"
            label="Tutor log"
            data={logs}
            disabled={logs.length === 0}
            flex="0 1 380px"
          />
          <Button type="submit" loading={apply.isPending} disabled={logs.length === 0}>
            Detect gaming
          </Button>
        </Group>
        <ActionError error={apply.error} />
      </Form>
    </Panel>
  );
}
