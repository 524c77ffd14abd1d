import { MultiSelect, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { PersonFragment } from '@/generated/graphql';
import { ActionDialog } from '@/kit/action-dialog';
import { textIn } from '@/kit/form';
import { LinkDialog } from './link-dialog';
import { RoleChoice } from './person-labels';
import { INVITE_PERSON, UPDATE_PERSON } from './person-requests';

const SCHOOL_CHOICES = graphql(`
  query PersonSchoolChoices {
    schools(first: 1000) {
      nodes {
        id
        name
      }
    }
  }
`);

/** Changes a person or, without one, invites someone. */
export function PersonDialog({
  person,
  onClose,
}: {
  person?: PersonFragment;
  onClose: () => void;
}): ReactNode {
  const own = person?.schools ?? [];
  const [role, setRole] = useState(person?.role ?? 'REVIEWER');
  const [schoolIds, setSchoolIds] = useState(own.map(({ id }) => id));
  const choices = useApi(SCHOOL_CHOICES);
  const schools = [...(choices.data?.schools.nodes ?? []), ...own];
  const names = new Map(schools.map(({ id, name }) => [id, name]));
  const save = useAction(async (form: FormData) => {
    const input = {
      name: textIn(form, 'name'),
      email: textIn(form, 'email'),
      role,
      schoolIds: role === 'REVIEWER' ? schoolIds : [],
    };
    if (!person) return mutate(INVITE_PERSON, { input });
    await mutate(UPDATE_PERSON, { id: person.id, input });
    onClose();
  });
  if (save.data) return <LinkDialog outcome={save.data} onClose={onClose} />;
  return (
    <ActionDialog
      title={person ? `Edit ${person.name}` : 'Invite someone'}
      verb={person ? 'Save' : 'Create invitation'}
      action={save}
      onClose={onClose}
    >
      <TextInput
        name="name"
        label="Name"
        defaultValue={person?.name}
        autoComplete="off"
        data-autofocus
        required
        withAsterisk={false}
      />
      <TextInput
        name="email"
        type="email"
        label="Email"
        defaultValue={person?.email ?? ''}
        autoComplete="off"
        required
        withAsterisk={false}
      />
      <RoleChoice value={role} onChange={setRole} />
      {role === 'REVIEWER' && (
        <MultiSelect
          label="Schools"
          description="They see nothing of any other school."
          placeholder="Add a school"
          data={[...names].map(([value, label]) => ({ value, label }))}
          value={schoolIds}
          onChange={setSchoolIds}
          error={choices.error?.message}
          searchable
          hidePickedOptions
          comboboxProps={{ position: 'top' }}
          nothingFoundMessage={
            names.size === 0 ? 'Schools appear once data is imported.' : 'No other school matches.'
          }
        />
      )}
    </ActionDialog>
  );
}
