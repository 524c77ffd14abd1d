'use client';

import { Button, Group, Radio, Stack, Textarea, TextInput } from '@mantine/core';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { CohortConditionsInput } from '@/generated/graphql';
import { Form, textIn } from '@/kit/form';
import { Page, Panel } from '@/kit/page';
import { ActionError } from '@/kit/tone';
import { useMay } from '@/shell/viewer';
import { CohortFilterInputs } from './cohort-filter-inputs';

const CREATE_COHORT = graphql(`
  mutation CreateCohort($input: CohortCreateInput!) {
    cohortCreate(input: $input) {
      userErrors {
        message
      }
    }
  }
`);

export function NewCohortPage(): ReactNode {
  const router = useRouter();
  const seesNames = useMay()('students:read');
  const [way, setWay] = useState('filter');
  const [filter, setFilter] = useState<CohortConditionsInput>({});
  const save = useAction(async (form: FormData) => {
    const entries = textIn(form, 'list')
      .split('\n')
      .filter((line) => line.trim());
    const list = seesNames
      ? { externalIds: entries, idSource: textIn(form, 'idSource').trim() || null }
      : { pseudonyms: entries };
    const input = { name: textIn(form, 'name'), ...(way === 'filter' ? { filter } : list) };
    await mutate(CREATE_COHORT, { input });
    router.push('/cohorts');
  });
  return (
    <Page
      title="New cohort"
      description="A cohort cannot be changed once it is saved, so that its runs keep their meaning."
      back={{ href: '/cohorts', label: 'Cohorts' }}
    >
      <Form onSubmit={save.mutate}>
        <Panel>
          <Stack>
            <TextInput
              name="name"
              label="Name"
              description="Every researcher sees it, so name no student."
              required
              maxLength={200}
              maw={480}
            />
            <Radio.Group label="Choose its students" value={way} onChange={setWay}>
              <Group mt="xs">
                <Radio value="filter" label="By a filter" />
                <Radio value="list" label="From a list" />
              </Group>
            </Radio.Group>
          </Stack>
        </Panel>
        {way === 'filter' ? (
          <Panel
            title="Filter"
            description="A student must meet every condition, and any one choice within it."
          >
            <Stack>
              <CohortFilterInputs filter={filter} onChange={setFilter} />
            </Stack>
          </Panel>
        ) : (
          <Panel
            title="List"
            description={
              seesNames
                ? 'Researchers will see which pseudonyms are in it, so do not list students for a reason that is private.'
                : 'Copy pseudonyms from a run’s results or bundle.'
            }
          >
            <Stack>
              <Textarea
                name="list"
                label={seesNames ? 'Student ids' : 'Pseudonyms'}
                description="One to a line."
                rows={10}
                required
              />
              {seesNames && (
                <TextInput
                  name="idSource"
                  label="Id source"
                  description="Only if the same id is used by more than one."
                  maw={480}
                />
              )}
            </Stack>
          </Panel>
        )}
        <ActionError error={save.error} />
        <Group>
          <Button type="submit" loading={save.isPending}>
            Save cohort
          </Button>
        </Group>
      </Form>
    </Page>
  );
}
