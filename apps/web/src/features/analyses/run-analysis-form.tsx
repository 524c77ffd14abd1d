import {
  Anchor,
  Button,
  Checkbox,
  Group,
  NativeSelect,
  Radio,
  SimpleGrid,
  Stack,
  Text,
} from '@mantine/core';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { AnalysisQuery, ItemParameters, RunChoicesQuery } from '@/generated/graphql';
import { Form, textIn } from '@/kit/form';
import { formatCount, formatDay } from '@/kit/format';
import { Loaded } from '@/kit/states';
import { ActionError, Callout } from '@/kit/tone';

const RUN_CHOICES = graphql(`
  query RunChoices($kind: DatasetKind) {
    datasets(first: 1000, filter: { kind: $kind }) {
      nodes {
        id
        name
        status
        takenOn
      }
    }
    cohorts(first: 1000) {
      nodes {
        id
        name
      }
    }
  }
`);

const RUN_ANALYSIS = graphql(`
  mutation RunAnalysis($input: AnalysisRunInput!) {
    analysisRun(input: $input) {
      userErrors {
        message
      }
    }
  }
`);

interface RunFormProps {
  analysis: NonNullable<AnalysisQuery['analysis']>;
}

export function RunAnalysisForm({ analysis }: RunFormProps): ReactNode {
  return (
    <Loaded query={useApi(RUN_CHOICES, { kind: analysis.method.reads })}>
      {(choices) => <RunForm analysis={analysis} {...choices} />}
    </Loaded>
  );
}

function RunForm({ analysis, datasets, cohorts }: RunFormProps & RunChoicesQuery): ReactNode {
  const sources = [
    ...datasets.nodes
      .filter(({ status }) => status === 'READY')
      .map(({ id, name, takenOn }) => ({ value: id, label: `${name} · ${formatDay(takenOn)}` })),
    ...(analysis.method.datasetOptional ? [{ value: '', label: 'Simulated data' }] : []),
  ];
  const [datasetId, setDatasetId] = useState(sources.at(0)?.value);
  const [ticked, setTicked] = useState<string[]>([]);
  const cohortIds = datasetId ? ticked : [];
  const start = useAction((form: FormData) =>
    mutate(RUN_ANALYSIS, {
      input: {
        analysisId: analysis.id,
        version: Number(textIn(form, 'version')),
        datasetId: datasetId || null,
        cohortIds,
        itemParameters: form.get('itemParameters') as ItemParameters | null,
      },
    }),
  );
  if (sources.length === 0)
    return <Callout tone="info">Nothing that this analysis reads has been imported yet.</Callout>;
  const target = cohortIds.length > 0 ? formatCount(cohortIds.length, 'cohort') : 'all the data';
  return (
    <Form onSubmit={start.mutate}>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <NativeSelect
          label="Data"
          data={sources}
          value={datasetId}
          onChange={(event) => setDatasetId(event.currentTarget.value)}
        />
        <NativeSelect
          key={analysis.versions.length}
          name="version"
          label="Settings"
          data={analysis.versions.map(({ version }) => ({
            value: String(version),
            label: `Version ${version}`,
          }))}
        />
      </SimpleGrid>
      {datasetId && cohorts.nodes.length === 0 && (
        <Text size="sm" c="dimmed">
          To compare groups of students, first{' '}
          <Anchor component={Link} href="/cohorts/new">
            save some cohorts
          </Anchor>
          .
        </Text>
      )}
      {datasetId && cohorts.nodes.length > 0 && (
        <Checkbox.Group label="Cohorts" value={ticked} onChange={setTicked}>
          <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} verticalSpacing="sm" mt="xs">
            {cohorts.nodes.map(({ id, name }) => (
              <Checkbox key={id} value={id} label={name} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      )}
      {analysis.canShareParameters && cohortIds.length > 0 && (
        <Radio.Group name="itemParameters" label="Item parameters" defaultValue="COMMON">
          <Stack gap="sm" mt="xs">
            <Radio
              value="COMMON"
              label="Common"
              description="Fitted once to the whole dataset, so that the cohorts share a scale."
            />
            <Radio
              value="PER_COHORT"
              label="Per cohort"
              description="Fitted to each cohort alone, which takes a few hundred students to do well."
            />
          </Stack>
        </Radio.Group>
      )}
      <ActionError error={start.error} />
      <Group>
        <Button type="submit" loading={start.isPending}>
          Run on {target}
        </Button>
      </Group>
    </Form>
  );
}
