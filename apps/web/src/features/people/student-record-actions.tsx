import { Button, Checkbox, Group, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { Download, ScrollText, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ApiError, mutate } from '@/api/request';
import { graphql } from '@/generated';
import { ActionDialog } from '@/kit/action-dialog';
import { textIn } from '@/kit/form';
import { studentLabel } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Panel } from '@/kit/page';
import { ActionError } from '@/kit/tone';
import { useMay } from '@/shell/viewer';

const EXPORT_STUDENT = graphql(`
  mutation ExportStudent($id: ID!) {
    studentExport(id: $id) {
      record
      userErrors {
        message
      }
    }
  }
`);

const ERASE_STUDENT = graphql(`
  mutation EraseStudent($id: ID!, $stopImports: Boolean) {
    studentErase(id: $id, stopImports: $stopImports) {
      userErrors {
        code
        message
      }
    }
  }
`);

interface Student {
  id: string;
  name?: string | null;
  externalId: string;
}

/** A panel for the foot of a student's page. Only admins see it. */
export function StudentRecordActions({ student }: { student: Student }): ReactNode {
  const may = useMay();
  const [erasing, { open, close }] = useDisclosure();
  const download = useMutation({
    async mutationFn() {
      const { record } = await mutate(EXPORT_STUDENT, { id: student.id });
      const file = new Blob([JSON.stringify(record, null, 2)], { type: 'application/json' });
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: 'student-record.json' }).click();
      URL.revokeObjectURL(href);
    },
  });
  if (!may('students:manage')) return null;
  return (
    <Panel
      title="Their record"
      description="For a family’s request to see, or to remove, what Earnest holds."
    >
      <Group gap="xs" mb={download.error ? 'md' : 0}>
        <Button
          variant="default"
          leftSection={<Download size={16} aria-hidden />}
          loading={download.isPending}
          onClick={() => download.mutate()}
        >
          Export the whole record
        </Button>
        <LinkButton
          href={`/audit?studentId=${encodeURIComponent(student.id)}`}

          leftSection={<ScrollText size={16} aria-hidden />}
        >
          Who has seen it
        </LinkButton>
        <Button
          variant="default"
          c="var(--tone-serious)"
          leftSection={<Trash2 size={16} aria-hidden />}
          onClick={open}
        >
          Erase this student
        </Button>
      </Group>
      <ActionError error={download.error} />
      {erasing && <EraseDialog student={student} onClose={close} />}
    </Panel>
  );
}

function EraseDialog({ student, onClose }: { student: Student; onClose: () => void }): ReactNode {
  const [importsPending, setImportsPending] = useState(false);
  const erase = useMutation({
    async mutationFn(form: FormData) {
      if (textIn(form, 'id').trim() !== student.externalId)
        throw new Error('That is not this student’s ID. Nothing was erased.');
      await mutate(ERASE_STUDENT, { id: student.id, stopImports: form.has('stopImports') });
      // A new page, so that nothing about them stays in this one's memory.
      location.replace('/students');
    },
    onError(error) {
      if (error instanceof ApiError && error.code === 'CONFLICT') setImportsPending(true);
    },
  });
  return (
    <ActionDialog
      title={`Erase ${studentLabel(student)}?`}
      verb="Erase for good"
      grave
      action={erase}
      onClose={onClose}
    >
      <Text size="sm">
        This removes their name, answers, tutor actions, results, flags and review history. It
        cannot be undone.
      </Text>
      <Text size="sm">
        Backups and your own files are not changed. A later import that lists them will add them
        again.
      </Text>
      <TextInput
        name="id"
        label={`To confirm, type their ID: ${student.externalId}`}
        autoComplete="off"
        data-autofocus
        required
        withAsterisk={false}
      />
      {importsPending && (
        <Checkbox name="stopImports" label="Stop the imports that may hold this student" />
      )}
    </ActionDialog>
  );
}
