'use client';

import { Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { signIn } from '@/api/session';
import { Form, textIn } from '@/kit/form';
import { ActionError } from '@/kit/tone';
import { EntryCard } from './entry-card';
import { SignInProblem } from './sign-in-problem';
import { SingleSignOn } from './single-sign-on';

export function SignInPage(): ReactNode {
  const submit = useAction((form: FormData) =>
    signIn(textIn(form, 'email'), textIn(form, 'password')),
  );
  return (
    <EntryCard
      title="Sign in"
      description="Forgotten your password? Ask an admin for a link. On a new installation, use the one that Earnest printed when it started."
    >
      <SignInProblem />
      <SingleSignOn />
      <Form onSubmit={submit.mutate}>
        <TextInput
          name="email"
          type="email"
          label="Email"
          autoComplete="username"
          required
          withAsterisk={false}
        />
        <TextInput
          name="password"
          type="password"
          label="Password"
          autoComplete="current-password"
          required
          withAsterisk={false}
        />
        <ActionError error={submit.error} />
        <Button type="submit" loading={submit.isPending || submit.isSuccess}>
          Sign in
        </Button>
      </Form>
    </EntryCard>
  );
}
