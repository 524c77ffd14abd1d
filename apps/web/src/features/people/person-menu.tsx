import { ActionIcon, Checkbox, Menu, Text } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { mutate } from '@/api/request';
import type { PersonFragment } from '@/generated/graphql';
import { ActionDialog } from '@/kit/action-dialog';
import { LinkDialog } from './link-dialog';
import { PersonDialog } from './person-dialog';
import { CREATE_LINK, UPDATE_PERSON } from './person-requests';

interface TaskProps {
  person: PersonFragment;
  onClose: () => void;
}

const TASKS = { edit: PersonDialog, link: NewLinkDialog, access: AccessDialog };

export function PersonMenu({ person }: { person: PersonFragment }): ReactNode {
  const [task, setTask] = useState<keyof typeof TASKS>();
  const button = useRef<HTMLButtonElement>(null);
  const begin = (chosen: keyof typeof TASKS) => (): void => {
    // The dialog hands the focus back to whatever had it.
    button.current?.focus();
    setTask(chosen);
  };
  const Task = task && TASKS[task];
  return (
    <>
      <Menu position="bottom-end" returnFocus={!task}>
        <Menu.Target>
          <ActionIcon ref={button} variant="default" aria-label={`Actions for ${person.name}`}>
            <Ellipsis size={16} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={begin('edit')}>Edit</Menu.Item>
          {person.status !== 'DISABLED' && (
            <Menu.Item onClick={begin('link')}>
              {person.status === 'INVITED' ? 'Invite again' : 'Reset sign-in'}
            </Menu.Item>
          )}
          <Menu.Item onClick={begin('access')}>
            {person.status === 'DISABLED' ? 'Enable' : 'Disable'}
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {Task && <Task person={person} onClose={() => setTask(undefined)} />}
    </>
  );
}

function NewLinkDialog({ person: { id, name, status }, onClose }: TaskProps): ReactNode {
  const create = useAction((form: FormData) =>
    mutate(CREATE_LINK, { id, revoke: form.has('revoke') }),
  );
  if (create.data) return <LinkDialog outcome={create.data} onClose={onClose} />;
  return (
    <ActionDialog
      title={status === 'INVITED' ? `Invite ${name} again?` : `Reset how ${name} signs in?`}
      verb="Create link"
      action={create}
      onClose={onClose}
    >
      <Text size="sm">
        {status === 'INVITED'
          ? 'You will get a new link to pass on. Their earlier one will stop working.'
          : 'You will get a one-time link with which they choose a new password or single sign-on.'}
      </Text>
      {status === 'ACTIVE' && (
        <Checkbox
          name="revoke"
          label="Sign them out and stop their present way in now"
          description="Choose this if someone else may know their password. Otherwise it works until they use the link."
        />
      )}
    </ActionDialog>
  );
}

function AccessDialog({ person: { id, name, status }, onClose }: TaskProps): ReactNode {
  const disabled = status !== 'DISABLED';
  const verb = disabled ? 'Disable' : 'Enable';
  const change = useAction<unknown, FormData>(() =>
    mutate(UPDATE_PERSON, { id, input: { disabled } }).then(onClose),
  );
  return (
    <ActionDialog
      title={`${verb} ${name}?`}
      verb={verb}
      grave={disabled}
      action={change}
      onClose={onClose}
    >
      <Text size="sm">
        {disabled
          ? 'They will be signed out at once, and any API tokens that they made will stop working. Their notes and decisions stay.'
          : 'They will be able to sign in as before, and any API tokens that they made will work again.'}
      </Text>
    </ActionDialog>
  );
}
