'use client';

import { Button, Group, NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { NewRunQuery } from '@/generated/graphql';
import { Form } from '@/kit/form';
import { formatDay } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { settingsIn, SettingsInputs } from '@/kit/settings-form';
import { Loaded } from '@/kit/states';
import { ActionError, Callout } from '@/kit/tone';
import { useUrlState, viewHref } from '@/kit/url-state';

const NEW_RUN = graphql(`
  query NewRun {
    analysisMethods {
      kind
      title
      description
      reads
      datasetOptional
      settings {
        ...Setting
      }
    }
    datasets(first: 1000) {
      nodes {
        id
        name
        kind
        status
        takenOn
      }
    }
  }
`);

const START_RUN = graphql(`
  mutation StartRun($input: RunStartInput!) {
    runStart(input: $input) {
      run {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export function NewRunPage(): ReactNode {
  return (
    <Page
      title="New run"
      description="Analyse data that is already imported. A new run adds evidence and never undoes a decision."
      back={{ href: '/runs', label: 'Runs' }}
    >
      <Loaded query={useApi(NEW_RUN)}>{(choices) => <NewRunForm {...choices} />}</Loaded>
    </Page>
  );
}

function NewRunForm({ analysisMethods, datasets }: NewRunQuery): ReactNode {
  const router = useRouter();
  const [params, update] = useUrlState();
  const linked = datasets.nodes.find(({ id }) => id === params.get('datasetId'));
  const method =
    analysisMethods.find(({ kind }) => kind === params.get('kind')) ??
    analysisMethods.find(({ reads }) => reads === linked?.kind) ??
    analysisMethods[0];
  const sources = [
    ...(method.datasetOptional || !method.reads ? [{ value: '', label: 'Simulated data' }] : []),
    ...datasets.nodes
      .filter(({ kind, status }) => kind === method.reads && status === 'READY')
      .map(({ id, name, takenOn }) => ({ value: id, label: `${name} · ${formatDay(takenOn)}` })),
  ];
  const source = sources.find(({ value }) => value === linked?.id) ?? sources.at(0);
  const settings = { fields: method.settings, group: 'analysis' };
  const start = useAction(async (form: FormData) => {
    const input = {
      kind: method.kind,
      datasetId: source?.value || null,
      settings: settingsIn(form, settings),
    };
    const { run } = await mutate(START_RUN, { input });
    if (run) router.push(viewHref('runs', run.id));
  });
  return (
    <Form onSubmit={start.mutate}>
      <Panel title="What to run">
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <NativeSelect
            label="Analysis"
            value={method.kind}
            data={analysisMethods.map(({ kind, title }) => ({ value: kind, label: title }))}
            onChange={(event) => update({ kind: event.currentTarget.value })}
          />
          <NativeSelect
            label="Data"
            value={source?.value}
            data={sources}
            disabled={!source}
            onChange={(event) =>
              update({ kind: method.kind, datasetId: event.currentTarget.value })
            }
          />
        </SimpleGrid>
        <Text size="sm" c="dimmed" mt="sm">
          {method.description}
        </Text>
      </Panel>
      {!source && (
        <Callout tone="info">Nothing that this analysis reads has been imported yet.</Callout>
      )}
      {method.settings.length > 0 && (
        <Panel title="Settings" description="The defaults suit most data.">
          <SettingsInputs key={method.kind} {...settings} />
        </Panel>
      )}
      <ActionError error={start.error} />
      <Group>
        <Button type="submit" loading={start.isPending} disabled={!source}>
          Start run
        </Button>
      </Group>
    </Form>
  );
}
