import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import { DataTable } from '@/kit/data-table';
import { Disclosure } from '@/kit/disclosure';
import { Facts } from '@/kit/figures';
import { Form } from '@/kit/form';
import { formatCount, formatNumber, NO_VALUE } from '@/kit/format';
import { Panel } from '@/kit/page';
import { settingsIn, SettingsInputs } from '@/kit/settings-form';
import { ActionError, Notices } from '@/kit/tone';
import { viewHref } from '@/kit/url-state';
import { DeactivatedStudents } from './deactivated-students';
import type { ImportedDataset } from './import-state';

const METHODS = graphql(`
  query ImportMethods {
    analysisMethods {
      kind
      title
      description
      reads
      settings {
        ...Setting
      }
    }
  }
`);

const CONFIRM = graphql(`
  mutation ConfirmImport($id: ID!, $analysis: DatasetAnalysisInput) {
    datasetConfirm(id: $id, analysis: $analysis) {
      run {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

const DISCARD = graphql(`
  mutation DiscardImport($id: ID!) {
    datasetDiscard(id: $id) {
      userErrors {
        message
      }
    }
  }
`);

interface PreviewProps {
  dataset: ImportedDataset;
  preview: NonNullable<ImportedDataset['preview']>;
  onDiscarded: () => void;
}

export function ImportPreview({
  dataset: { id, kind, notices },
  preview,
  onDiscarded,
}: PreviewProps): ReactNode {
  const router = useRouter();
  const query = useApi(METHODS);
  const methods = query.data?.analysisMethods.filter(({ reads }) => reads === kind) ?? [];
  const [chosen, choose] = useState<string>(preview.suggestedAnalysis ?? '');
  const method = methods.find((candidate) => candidate.kind === chosen);
  const settings = { fields: method?.settings ?? [], group: 'analysis' };
  const confirm = useAction(async (form: FormData) => {
    const analysis = method && { kind: method.kind, settings: settingsIn(form, settings) };
    const { run } = await mutate(CONFIRM, { id, analysis });
    router.push(run ? viewHref('runs', run.id) : viewHref('datasets', id));
  });
  const discard = useAction(() => mutate(DISCARD, { id }).then(onDiscarded));
  const { deactivatedCount } = preview;
  const action =
    deactivatedCount > 0
      ? `Import and deactivate ${formatCount(deactivatedCount, 'student')}`
      : method
        ? 'Import and analyse'
        : 'Import';
  return (
    <Form onSubmit={confirm.mutate}>
      <Panel>
        <Facts
          columns={preview.figures.length}
          figures={preview.figures.map(({ label, value }) => ({
            label,
            value: (
              <Text span fz={24} fw={620}>
                {formatNumber(value)}
              </Text>
            ),
          }))}
        />
      </Panel>
      <Panel
        flush
        title="How the files were read"
        description={`Nothing is imported yet. These are the first rows${kind === 'EXAM' ? ', with the scores of the first items. A dash is an item that was not given' : ''}.`}
      >
        <DataTable
          label="First rows"
          columns={preview.columns.map((header, at) => ({
            header,
            cell: (row: string[]) => row[at] || NO_VALUE,
          }))}
          rows={preview.rows}
        />
      </Panel>
      <Notices notices={notices} />
      {deactivatedCount > 0 && <DeactivatedStudents datasetId={id} count={deactivatedCount} />}
      {methods.length > 0 && (
        <Panel>
          <Stack gap="xs">
            <NativeSelect
              label="Analysis"
              maw={420}
              value={chosen}
              onChange={(event) => choose(event.currentTarget.value)}
              data={[
                ...methods.map(({ kind: value, title }) => ({ value, label: title })),
                { value: '', label: 'None for now' },
              ]}
            />
            {method && (
              <>
                <Text size="sm" c="dimmed">
                  {method.description}
                </Text>
                <Disclosure label="Analysis settings">
                  <SettingsInputs key={method.kind} {...settings} />
                </Disclosure>
              </>
            )}
          </Stack>
        </Panel>
      )}
      <ActionError error={confirm.error ?? discard.error ?? query.error} />
      <Group>
        <Button type="submit" loading={confirm.isPending || query.isPending}>
          {action}
        </Button>
        <Button variant="default" loading={discard.isPending} onClick={() => discard.mutate()}>
          Discard and go back
        </Button>
      </Group>
    </Form>
  );
}
