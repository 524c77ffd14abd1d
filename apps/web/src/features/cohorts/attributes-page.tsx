'use client';

import { Button, Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { ResearchPolicyQuery } from '@/generated/graphql';
import { Form, textIn } from '@/kit/form';
import { formatCount } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { Loaded } from '@/kit/states';
import { ActionError } from '@/kit/tone';

const POLICY = graphql(`
  query ResearchPolicy {
    researchPolicy {
      attributes
      yearStartMonth
    }
    studentAttributes {
      name
      allowed
      values
      distinctValues
    }
  }
`);

const UPDATE_POLICY = graphql(`
  mutation UpdateResearchPolicy($input: ResearchPolicyInput!) {
    researchPolicyUpdate(input: $input) {
      userErrors {
        message
      }
    }
  }
`);

const EXAMPLES_SHOWN = 5;
const MONTHS = Array.from({ length: 12 }, (_, month) => ({
  value: String(month + 1),
  label: new Date(2000, month).toLocaleString('en-GB', { month: 'long' }),
}));

export function AttributesPage(): ReactNode {
  return (
    <Page
      title="What researchers may use"
      description="Researchers see each student’s results under a pseudonym. They can always filter by school, class and year."
      back={{ href: '/cohorts', label: 'Cohorts' }}
    >
      <Loaded query={useApi(POLICY)}>{(data) => <PolicyForm {...data} />}</Loaded>
    </Page>
  );
}

function describe({
  values,
  distinctValues,
}: ResearchPolicyQuery['studentAttributes'][number]): string {
  const count = formatCount(distinctValues, 'value');
  return values.length === 0
    ? `${count}, none shared by 10 students. It may identify them.`
    : `${count}, such as ${values.slice(0, EXAMPLES_SHOWN).join(', ')}`;
}

function PolicyForm({ researchPolicy, studentAttributes }: ResearchPolicyQuery): ReactNode {
  const save = useAction((form: FormData) =>
    mutate(UPDATE_POLICY, {
      input: {
        attributes: form.getAll('attributes').map(String),
        yearStartMonth: Number(textIn(form, 'yearStartMonth')),
      },
    }),
  );
  const choices = [
    ...studentAttributes.map((one) => ({ ...one, description: describe(one) })),
    ...researchPolicy.attributes
      .filter((allowed) => !studentAttributes.some(({ name }) => name === allowed))
      .map((name) => ({ name, allowed: true, description: 'Not in any import yet' })),
  ];
  return (
    <Form onSubmit={save.mutate}>
      <Panel
        title="Student attributes"
        description="A researcher can work out which pseudonyms have each value of an attribute that you allow. The more you allow, the easier it is to recognise a child. Withdrawing one hides the cohorts that use it, and their runs."
      >
        <Stack gap="sm">
          {choices.map(({ name, allowed, description }) => (
            <Checkbox
              key={name}
              name="attributes"
              value={name}
              label={name}
              description={description}
              defaultChecked={allowed}
            />
          ))}
          {choices.length === 0 && (
            <Text size="sm" c="dimmed">
              No import or roster has given any attribute yet.
            </Text>
          )}
        </Stack>
      </Panel>
      <Panel
        title="School year"
        description="Cohorts that are already saved keep the month they had."
      >
        <NativeSelect
          name="yearStartMonth"
          label="It starts in"
          data={MONTHS}
          defaultValue={researchPolicy.yearStartMonth}
          maw={240}
        />
      </Panel>
      <ActionError error={save.error} />
      <Group>
        <Button type="submit" loading={save.isPending}>
          Save
        </Button>
        <Text size="sm" role="status">
          {save.isSuccess && 'Saved.'}
        </Text>
      </Group>
    </Form>
  );
}
