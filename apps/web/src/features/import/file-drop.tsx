import { Anchor, Box, CloseButton, Group, Stack, Text } from '@mantine/core';
import { FileCheck2, FileUp } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { FileGuideFragment } from '@/generated/graphql';
import { formatBytes } from '../datasets/dataset-labels';
import classes from './import.module.css';

/** A file input, named after its role, that a file can be dragged onto. */
export function FileDrop({
  guide,
  required,
}: {
  guide: FileGuideFragment;
  required?: boolean;
}): ReactNode {
  const { role, title, description, template } = guide;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [isOver, setOver] = useState(false);
  const remove = (): void => {
    if (input.current) input.current.value = '';
    input.current?.focus();
    setFile(undefined);
  };
  const Icon = file ? FileCheck2 : FileUp;
  return (
    <Stack gap={4}>
      <Group justify="space-between" wrap="nowrap">
        <Text component="label" htmlFor={id} size="sm" fw={560}>
          {title}
          {!required && (
            <Text span c="dimmed" size="sm">
              {' '}
              (optional)
            </Text>
          )}
        </Text>
        <Anchor
          href={`data:text/csv;charset=utf-8,${encodeURIComponent(template)}`}
          download={`${role}-template.csv`}
          aria-label={`Template: ${title.toLowerCase()}`}
          fz="sm"
          py={2}
        >
          Template
        </Anchor>
      </Group>
      <div className={classes.drop} data-over={isOver || undefined} data-filled={file && true}>
        <Icon size={22} aria-hidden />
        <Box flex={1} miw={0}>
          <Text size="sm" fw={540} truncate>
            {file?.name ?? 'Drag a file here, or choose one'}
          </Text>
          <Text size="xs" c="dimmed">
            {file ? formatBytes(file.size) : 'CSV, xlsx, zip or gzip'}
          </Text>
        </Box>
        <input
          ref={input}
          id={id}
          type="file"
          name={role}
          required={required}
          aria-describedby={`${id}-help`}
          onChange={(event) => setFile(event.currentTarget.files?.[0])}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
        />
        {file && <CloseButton aria-label={`Remove ${file.name}`} onClick={remove} />}
      </div>
      <Text id={`${id}-help`} size="xs" c="dimmed">
        {description}
      </Text>
    </Stack>
  );
}
