'use client';

import { Button, Group, NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { AnalysisKindsQuery, AnalysisToEditQuery } from '@/generated/graphql';
import { Form, textIn } from '@/kit/form';
import { Page, Panel } from '@/kit/page';
import { settingsIn, SettingsInputs } from '@/kit/settings-form';
import { Detail, Loaded } from '@/kit/states';
import { ActionError } from '@/kit/tone';
import { useViewedId, viewHref } from '@/kit/url-state';

const KINDS = graphql(`
  query AnalysisKinds {
    analysisMethods {
      kind
      title
      description
      settings {
        ...Setting
      }
    }
  }
`);

const TO_EDIT = graphql(`
  query AnalysisToEdit($id: ID!) {
    analysis(id: $id) {
      id
      name
      description
      versions {
        version
        settings
      }
      method {
        kind
        title
        description
        settings {
          ...Setting
        }
      }
    }
  }
`);

const CREATE = graphql(`
  mutation CreateAnalysis($input: AnalysisCreateInput!) {
    analysisCreate(input: $input) {
      analysis {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

const UPDATE = graphql(`
  mutation UpdateAnalysis($id: ID!, $input: AnalysisUpdateInput!) {
    analysisUpdate(id: $id, input: $input) {
      analysis {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export function NewAnalysisPage(): ReactNode {
  return (
    <Page title="New analysis" back={{ href: '/analyses', label: 'Analyses' }}>
      <Loaded query={useApi(KINDS)}>
        {({ analysisMethods }) => <AnalysisForm methods={analysisMethods} />}
      </Loaded>
    </Page>
  );
}

export function EditAnalysisPage(): ReactNode {
  const query = useApi(TO_EDIT, { id: useViewedId() });
  return (
    <Detail noun="analysis" query={query} select={({ analysis }) => analysis}>
      {(analysis) => (
        <Page
          title="Edit analysis"
          description="Changed settings are saved as a new version. Earlier runs keep theirs."
          back={{ href: viewHref('analyses', analysis.id), label: analysis.name }}
        >
          <AnalysisForm
            key={JSON.stringify(analysis)}
            methods={[analysis.method]}
            stored={analysis}
          />
        </Page>
      )}
    </Detail>
  );
}

interface AnalysisFormProps {
  methods: AnalysisKindsQuery['analysisMethods'];
  stored?: AnalysisToEditQuery['analysis'];
}

function AnalysisForm({ methods, stored }: AnalysisFormProps): ReactNode {
  const router = useRouter();
  const [chosen, choose] = useState('PREKNOWLEDGE');
  const method = methods.find(({ kind }) => kind === chosen) ?? methods[0];
  const initial = stored?.versions[0].settings as Record<string, unknown> | undefined;
  const settings = { fields: method.settings, group: 'analysis', initial };
  const save = useAction(async (form: FormData) => {
    const input = {
      name: textIn(form, 'name'),
      description: textIn(form, 'description'),
      settings: settingsIn(form, settings),
    };
    const { analysis } = await (stored
      ? mutate(UPDATE, { id: stored.id, input })
      : mutate(CREATE, { input: { ...input, kind: method.kind } }));
    if (analysis) router.push(viewHref('analyses', analysis.id));
  });
  return (
    <Form onSubmit={save.mutate}>
      <Panel>
        <Stack>
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <TextInput
              name="name"
              label="Name"
              defaultValue={stored?.name}
              required
              maxLength={200}
            />
            <NativeSelect
              label="Kind"
              description={method.description}
              inputWrapperOrder={['label', 'input', 'description']}
              value={method.kind}
              data={methods.map(({ kind, title }) => ({ value: kind, label: title }))}
              onChange={(event) => choose(event.currentTarget.value)}
            />
          </SimpleGrid>
          <Textarea
            name="description"
            label="The question it asks"
            defaultValue={stored?.description}
            rows={2}
          />
        </Stack>
      </Panel>
      <Panel title="Settings" description="The defaults suit most data.">
        <SettingsInputs key={method.kind} {...settings} />
      </Panel>
      <ActionError error={save.error} />
      <Group>
        <Button type="submit" loading={save.isPending}>
          Save analysis
        </Button>
      </Group>
    </Form>
  );
}
