import { Button, Menu, Modal } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { download } from '@/api/download';
import type { FlagFilter } from '@/generated/graphql';
import { formatCount } from '@/kit/format';
import { ActionError } from '@/kit/tone';
import { filterParams } from './flag-filter';

const FORMATS = { xlsx: 'Excel workbook', csv: 'CSV file' };

export function ExportMenu({ filter, count }: { filter: FlagFilter; count: number }): ReactNode {
  const save = useMutation({
    mutationFn: (format: string) => download(`/exports/flags.${format}?${filterParams(filter)}`),
  });
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button
            variant="default"
            disabled={count === 0}
            loading={save.isPending}
            leftSection={<Download size={16} aria-hidden />}
          >
            Export
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>{formatCount(count, 'flag')}, with names. Exports are logged.</Menu.Label>
          {Object.entries(FORMATS).map(([format, label]) => (
            <Menu.Item key={format} onClick={() => save.mutate(format)}>
              {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      <Modal opened={save.isError} onClose={save.reset} title="Nothing was exported">
        <ActionError error={save.error} />
      </Modal>
    </>
  );
}
