'use client';

import { Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { mutate } from '@/api/request';
import { signIn } from '@/api/session';
import { graphql } from '@/generated';
import { Form, textIn } from '@/kit/form';
import { ActionError } from '@/kit/tone';
import { EntryCard } from './entry-card';
import { NewPasswordInput } from './new-password-input';

const CREATE_FIRST_ADMIN = graphql(`
  mutation CreateFirstAdmin($input: FirstAdminCreateInput!) {
    firstAdminCreate(input: $input) {
      userErrors {
        message
      }
    }
  }
`);

export function SetupPage(): ReactNode {
  const submit = useAction(async (form: FormData) => {
    const [name, email, password] = ['name', 'email', 'password'].map((field) =>
      textIn(form, field),
    );
    await mutate(CREATE_FIRST_ADMIN, {
      input: { name, email, password, secret: location.hash.slice(1) },
    });
    await signIn(email, password);
  });
  return (
    <EntryCard
      title="Welcome to Earnest"
      description="Create the first admin. You can invite everyone else afterwards."
    >
      <Form onSubmit={submit.mutate}>
        <TextInput name="name" label="Name" autoComplete="name" required withAsterisk={false} />
        <TextInput
          name="email"
          type="email"
          label="Email"
          autoComplete="username"
          required
          withAsterisk={false}
        />
        <NewPasswordInput />
        <ActionError error={submit.error} />
        <Button type="submit" loading={submit.isPending || submit.isSuccess}>
          Create admin
        </Button>
      </Form>
    </EntryCard>
  );
}
