'use client';

import { Button, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { signIn } from '@/api/session';
import { graphql } from '@/generated';
import { Form, textIn } from '@/kit/form';
import { Loaded } from '@/kit/states';
import { ActionError } from '@/kit/tone';
import { EntryCard } from './entry-card';
import { NewPasswordInput } from './new-password-input';
import { SingleSignOn } from './single-sign-on';

const LINK_HOLDER = graphql(`
  query LinkHolder($secret: String!) {
    linkHolder(secret: $secret) {
      name
      email
    }
  }
`);

const SET_PASSWORD = graphql(`
  mutation SetPassword($secret: String!, $password: String!) {
    passwordSet(secret: $secret, password: $password) {
      userErrors {
        message
      }
    }
  }
`);

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** Where an invitation or a password reset leads. */
export function WelcomePage(): ReactNode {
  // The page is built ahead of time, when there is no address.
  const hash = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => null,
  );
  const secret = hash ?? '';
  const query = useApi(LINK_HOLDER, { secret }, { enabled: hash !== null });
  const holder = query.data?.linkHolder;
  const submit = useMutation({
    async mutationFn(form: FormData) {
      const password = textIn(form, 'password');
      await mutate(SET_PASSWORD, { secret, password });
      await signIn(textIn(form, 'email'), password);
    },
  });
  if (holder === null) {
    return (
      <EntryCard
        title="This link no longer works"
        description="It has expired, been used or been replaced. Ask an admin for a new one."
      >
        <Button component={Link} href="/sign-in" variant="default" fullWidth>
          Go to sign in
        </Button>
      </EntryCard>
    );
  }
  return (
    <EntryCard
      title={holder ? `Welcome, ${holder.name}` : 'Welcome'}
      description="Choose how you will sign in to Earnest."
    >
      <Loaded query={query}>
        {() => (
          <>
            <SingleSignOn secret={secret} />
            <Form onSubmit={submit.mutate}>
              <TextInput
                name="email"
                label="Email"
                autoComplete="username"
                variant="filled"
                value={holder?.email}
                readOnly
              />
              <NewPasswordInput label="New password" />
              <ActionError error={submit.error} />
              <Button type="submit" loading={submit.isPending || submit.isSuccess}>
                Set password and sign in
              </Button>
            </Form>
          </>
        )}
      </Loaded>
    </EntryCard>
  );
}
