import { Button, Group, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { chooseRecords } from '@/api/records-choice';
import { mutate } from '@/api/request';
import { upload } from '@/api/upload';
import { graphql } from '@/generated';
import type { ImportFormatFragment } from '@/generated/graphql';
import { Disclosure } from '@/kit/disclosure';
import { Form, textIn } from '@/kit/form';
import { Panel } from '@/kit/page';
import { settingsIn, SettingsInputs } from '@/kit/settings-form';
import { ActionError } from '@/kit/tone';
import { FileDrop } from './file-drop';
import { ImportProgress } from './import-progress';

graphql(`
  fragment FileGuide on FileGuide {
    role
    title
    description
    template
  }
  fragment ImportFormat on DatasetFormat {
    kind
    files {
      ...FileGuide
    }
    settings {
      ...Setting
    }
  }
`);

const PREVIEW_IMPORT = graphql(`
  mutation PreviewImport($input: DatasetImportInput!) {
    datasetImport(input: $input) {
      dataset {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

const FILES_IN_VIEW = 2;

interface ImportFormProps {
  format: ImportFormatFragment;
  onSent: (datasetId: string) => void;
}

export function ImportForm({
  format: { kind, files, settings },
  onSent,
}: ImportFormProps): ReactNode {
  const [share, setShare] = useState(0);
  const reading = { fields: settings, group: 'reading' };
  const send = useAction(async (form: FormData) => {
    const chosen = files
      .map(({ role }) => ({ role, file: form.get(role) as File }))
      .filter(({ file }) => file.name !== '');
    const { dataset } = await mutate(PREVIEW_IMPORT, {
      input: {
        kind,
        name: textIn(form, 'name') || chosen[0].file.name,
        takenOn: textIn(form, 'takenOn') || null,
        idSource: textIn(form, 'idSource') || null,
        settings: settingsIn(form, reading),
        files: await uploadAll(chosen, setShare),
        preview: true,
      },
    });
    chooseRecords('real');
    if (dataset) onSent(dataset.id);
  });
  const drops = files.map((guide, at) => (
    <FileDrop key={guide.role} guide={guide} required={at === 0} />
  ));
  return (
    <Form onSubmit={send.mutate}>
      <Panel>
        <Stack>
          {kind === 'EXAM' && (
            <SimpleGrid cols={{ base: 1, sm: 2 }}>
              <TextInput name="name" label="Test name" maxLength={200} required />
              <TextInput
                name="takenOn"
                type="date"
                label="Date of the sitting"
                description="Today, unless set. A corrected file needs the same name and date."
                inputWrapperOrder={['label', 'input', 'description']}
              />
            </SimpleGrid>
          )}
          <SimpleGrid cols={{ base: 1, sm: Math.min(2, drops.length) }}>
            {drops.slice(0, FILES_IN_VIEW)}
          </SimpleGrid>
          <Stack gap={4}>
            {drops.length > FILES_IN_VIEW && (
              <Disclosure label="More files: times, erasures, an earlier sitting, student details">
                <SimpleGrid cols={{ base: 1, sm: 2 }} mb="sm">
                  {drops.slice(FILES_IN_VIEW)}
                </SimpleGrid>
              </Disclosure>
            )}
            <Disclosure label="How to read the files">
              <Stack>
                <SettingsInputs {...reading} />
                <TextInput
                  name="idSource"
                  label="Id source"
                  placeholder="default"
                  description="Set this only if you hold two sets of student ids, so that one program’s S001 is not taken for another’s."
                  inputWrapperOrder={['label', 'input', 'description']}
                />
              </Stack>
            </Disclosure>
          </Stack>
        </Stack>
      </Panel>
      <ActionError error={send.error} />
      {send.isPending && <ImportProgress stage="Sending the files" share={share} />}
      <Group>
        <Button type="submit" loading={send.isPending}>
          Check the files
        </Button>
      </Group>
    </Form>
  );
}

async function uploadAll(
  chosen: readonly { role: string; file: File }[],
  onProgress: (share: number) => void,
): Promise<{ role: string; uploadId: string }[]> {
  const total = chosen.reduce((bytes, { file }) => bytes + file.size, 0) || 1;
  const uploads = [];
  let done = 0;
  for (const { role, file } of chosen) {
    // A browser refuses to read a file that was saved again after it was chosen.
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw new Error(`${file.name} has changed or moved since you chose it. Choose it again.`);
      });
    uploads.push({
      role,
      uploadId: await upload(file, (sent) => onProgress((done + sent) / total)),
    });
    done += file.size;
  }
  return uploads;
}
