'use client';

import { Button, Group, Progress, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { chooseRecords } from '@/api/records-choice';
import { mutate } from '@/api/request';
import { upload } from '@/api/upload';
import { graphql } from '@/generated';
import { Disclosure } from '@/kit/disclosure';
import { Form, textIn } from '@/kit/form';
import { Page, Panel } from '@/kit/page';
import { settingsIn, SettingsInputs } from '@/kit/settings-form';
import { ActionError } from '@/kit/tone';
import { viewHref } from '@/kit/url-state';

const METHODS = graphql(`
  query ImportMethods {
    analysisMethods {
      kind
      settings {
        ...Setting
      }
    }
  }
`);

const IMPORT_DATASET = graphql(`
  mutation ImportDataset($input: DatasetImportInput!) {
    datasetImport(input: $input) {
      run {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export function ImportPage(): ReactNode {
  const router = useRouter();
  const [sent, setSent] = useState(0);
  const fields =
    useApi(METHODS).data?.analysisMethods.find(({ kind }) => kind === 'PREKNOWLEDGE')?.settings ??
    [];
  const settings = { fields, group: 'analysis' };
  const submit = useAction(async (form: FormData) => {
    const files = [];
    for (const role of ['responses', 'items']) {
      const file = form.get(role) as File;
      files.push({ role, uploadId: await upload(file, (bytes) => setSent(bytes / file.size)) });
    }
    const analysis = { kind: 'PREKNOWLEDGE' as const, settings: settingsIn(form, settings) };
    const { run } = await mutate(IMPORT_DATASET, {
      input: {
        kind: 'EXAM',
        name: textIn(form, 'name'),
        takenOn: textIn(form, 'takenOn') || null,
        files,
        analysis,
      },
    });
    chooseRecords('real');
    if (run) router.push(viewHref('runs', run.id));
  });
  return (
    <Page title="Import" description="Send an exam’s responses and its list of compromised items.">
      <Form onSubmit={submit.mutate}>
        <Panel title="Exam">
          <Stack>
            <SimpleGrid cols={{ base: 1, sm: 2 }}>
              <TextInput name="name" label="Test name" required />
              <TextInput name="takenOn" type="date" label="Date of the sitting" />
              <TextInput name="responses" type="file" label="Responses" required />
              <TextInput name="items" type="file" label="Items" required />
            </SimpleGrid>
            <Disclosure label="Analysis settings">
              <SettingsInputs {...settings} />
            </Disclosure>
          </Stack>
        </Panel>
        <ActionError error={submit.error} />
        {submit.isPending && <Progress value={sent * 100} aria-label="Upload" />}
        <Group>
          <Button type="submit" loading={submit.isPending}>
            Import and analyse
          </Button>
        </Group>
      </Form>
    </Page>
  );
}
