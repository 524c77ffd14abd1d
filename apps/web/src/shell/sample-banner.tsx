import { Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '@/api/hooks';
import { chooseRecords, type Records } from '@/api/records-choice';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import { ActionDialog } from '@/kit/action-dialog';
import { toneStyle } from '@/kit/tone';
import { useMay } from './viewer';

const REMOVE_SAMPLE = graphql(`
  mutation RemoveSample {
    sampleDistrictRemove {
      userErrors {
        message
      }
    }
  }
`);

export function switchRecords(records: Records): void {
  chooseRecords(records);
  location.assign('/');
}

export function SampleBanner(): ReactNode {
  const may = useMay();
  const [confirming, { open, close }] = useDisclosure();
  const remove = useAction<unknown, FormData>(() =>
    mutate(REMOVE_SAMPLE).then(() => switchRecords('real')),
  );
  return (
    <Group
      justify="space-between"
      gap="xs"
      px="md"
      py={8}
      mb="lg"
      bdrs="md"
      style={toneStyle('caution')}
    >
      <Group gap="xs" wrap="nowrap">
        <FlaskConical size={16} aria-hidden style={{ flex: 'none' }} />
        <Text size="sm">
          <b>Simulated sample district.</b> None of these students or results is real.
        </Text>
      </Group>
      <div className="print-watermark" aria-hidden>
        Simulated
      </div>
      <Group gap="xs">
        <Button size="compact-sm" variant="default" fz="xs" onClick={() => switchRecords('real')}>
          Go to real records
        </Button>
        {may('installation:manage') && (
          <Button size="compact-sm" variant="default" fz="xs" onClick={open}>
            Remove sample
          </Button>
        )}
      </Group>
      {confirming && (
        <ActionDialog
          grave
          title="Remove the sample district?"
          verb="Remove it"
          action={remove}
          onClose={close}
        >
          <Text size="sm">
            Its simulated students, runs and flags will be deleted for good. Real records are not
            touched.
          </Text>
        </ActionDialog>
      )}
    </Group>
  );
}
