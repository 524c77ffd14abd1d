'use client';

import { Box, Button, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { postToAuth } from '@/api/session';
import { graphql } from '@/generated';
import { Facts } from '@/kit/figures';
import { Form, textIn } from '@/kit/form';
import { humanise } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { Detail } from '@/kit/states';
import { ActionError, Callout } from '@/kit/tone';
import { schoolsInWords } from '../people/person-labels';
import { NewPasswordInput } from '../sign-in/new-password-input';

const ACCOUNT = graphql(`
  query Account {
    viewer {
      user {
        ...Person
      }
    }
  }
`);

export function AccountPage(): ReactNode {
  return (
    <Detail noun="account" query={useApi(ACCOUNT)} select={({ viewer }) => viewer?.user}>
      {(person) => (
        <Page title="Your account" description="An admin can change these details.">
          <Panel>
            <Facts
              figures={[
                { label: 'Name', value: person.name },
                { label: 'Email', value: person.email },
                { label: 'Role', value: humanise(person.role ?? '') },
                { label: 'Schools', value: schoolsInWords(person, Infinity) },
              ]}
            />
          </Panel>
          <Panel title="Password">
            {person.hasPassword ? (
              <ChangePassword />
            ) : (
              <Text size="sm">You use single sign-on, so Earnest holds no password for you.</Text>
            )}
          </Panel>
        </Page>
      )}
    </Detail>
  );
}

function ChangePassword(): ReactNode {
  const [changes, setChanges] = useState(0);
  const change = useAction(async (form: FormData) => {
    await postToAuth('change-password', {
      currentPassword: textIn(form, 'current'),
      newPassword: textIn(form, 'password'),
    });
    setChanges(changes + 1);
  });
  return (
    <Box maw={400}>
      <Form key={changes} onSubmit={change.mutate}>
        <TextInput
          name="current"
          type="password"
          label="Current password"
          autoComplete="current-password"
          required
          withAsterisk={false}
        />
        <NewPasswordInput label="New password" />
        <ActionError error={change.error} />
        <Button type="submit" loading={change.isPending} style={{ alignSelf: 'start' }}>
          Change password
        </Button>
      </Form>
      <Box role="status" mt={change.isSuccess ? 'md' : 0}>
        {change.isSuccess && (
          <Callout tone="good">
            Your password is changed, and you are signed out everywhere else.
          </Callout>
        )}
      </Box>
    </Box>
  );
}
