import { Button, Code, NativeSelect, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { Role } from '@/generated/graphql';
import { ActionDialog } from '@/kit/action-dialog';
import { textIn } from '@/kit/form';
import { SecretDialog } from '@/kit/secret-dialog';
import { RoleChoice } from '../people/person-labels';

const CREATE_TOKEN = graphql(`
  mutation CreateToken($input: ApiTokenCreateInput!) {
    apiTokenCreate(input: $input) {
      secret
      userErrors {
        message
      }
    }
  }
`);

const REVOKE_TOKEN = graphql(`
  mutation RevokeToken($id: ID!) {
    apiTokenRevoke(id: $id) {
      userErrors {
        message
      }
    }
  }
`);

const DAY_MS = 24 * 3600 * 1000;
const LIFETIMES = [
  { value: '30', label: 'In 30 days' },
  { value: '90', label: 'In 90 days' },
  { value: '365', label: 'In a year' },
  { value: '', label: 'Never' },
];

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [role, setRole] = useState<Role>('PROGRAM');
  const create = useAction((form: FormData) => {
    const days = Number(textIn(form, 'days'));
    const expiresAt = days ? new Date(Date.now() + days * DAY_MS).toISOString() : null;
    return mutate(CREATE_TOKEN, { input: { name: textIn(form, 'name'), role, expiresAt } });
  });
  const secret = create.data?.secret;
  if (secret) {
    return (
      <SecretDialog title="Your new token" label="Token" secret={secret} onClose={onClose}>
        Keep it as you would a password. A program sends it in the header{' '}
        <Code>Authorization: Bearer …</Code>
      </SecretDialog>
    );
  }
  return (
    <ActionDialog title="New API token" verb="Create token" action={create} onClose={onClose}>
      <TextInput
        name="name"
        label="Name"
        description="What it is for. The audit log shows this."
        autoComplete="off"
        data-autofocus
        required
        withAsterisk={false}
      />
      <RoleChoice roles={['PROGRAM', 'RESEARCHER', 'ADMIN']} value={role} onChange={setRole} />
      <NativeSelect name="days" label="Expires" data={LIFETIMES} defaultValue="365" />
    </ActionDialog>
  );
}

export function RevokeButton({ id, name }: { id: string; name: string }): ReactNode {
  const [asking, { open, close }] = useDisclosure();
  const revoke = useAction<unknown, FormData>(() => mutate(REVOKE_TOKEN, { id }).then(close));
  return (
    <>
      <Button size="xs" variant="default" aria-label={`Revoke ${name}`} onClick={open}>
        Revoke
      </Button>
      {asking && (
        <ActionDialog title={`Revoke ${name}?`} verb="Revoke" grave action={revoke} onClose={close}>
          <Text size="sm">
            Any program that uses it will be refused at once. This cannot be undone.
          </Text>
        </ActionDialog>
      )}
    </>
  );
}
