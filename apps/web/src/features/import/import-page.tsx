'use client';

import { Chip, Group, Stack } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { LinkButton } from '@/kit/link-button';
import { Page } from '@/kit/page';
import { Loaded } from '@/kit/states';
import { ActionError, Callout } from '@/kit/tone';
import { useUrlState } from '@/kit/url-state';
import { ViewLink } from '@/kit/view-link';
import { KIND_LABELS } from '../datasets/dataset-labels';
import { ImportForm } from './import-form';
import { ImportState, useImport } from './import-state';

const FORMATS = graphql(`
  query ImportFormats {
    datasetFormats {
      ...ImportFormat
    }
  }
`);

export function ImportPage(): ReactNode {
  const [params, update] = useUrlState();
  const formats = useApi(FORMATS);
  const [sentId, setSentId] = useState<string>();
  const sent = useImport(sentId);
  const dataset = sent.data?.dataset;
  const status = dataset?.status;
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => outcome.current?.focus(), [status]);
  return (
    <Page
      title="Import"
      description={
        dataset?.preview
          ? `Check how ${dataset.name} was read, then confirm it.`
          : 'Send files as you have them. You will see how they were read before anything is imported.'
      }
      actions={<LinkButton href="/datasets">Earlier imports</LinkButton>}
    >
      <ActionError error={sent.error} />
      {dataset && (
        <Stack ref={outcome} tabIndex={-1} style={{ outline: 'none', scrollMarginTop: 200 }}>
          <ImportState dataset={dataset} onDiscarded={() => setSentId(undefined)} />
          {status === 'READY' && (
            <Callout tone="good" title="These files are already imported">
              See{' '}
              <ViewLink section="datasets" id={dataset.id}>
                {dataset.name}
              </ViewLink>
              . Nothing was stored twice.
            </Callout>
          )}
        </Stack>
      )}
      <Loaded query={formats}>
        {({ datasetFormats }) => {
          const format =
            datasetFormats.find(({ kind }) => kind === params.get('kind')) ?? datasetFormats[0];
          const choose = (kind: string): void => {
            setSentId(undefined);
            update({ kind });
          };
          return (
            // Hidden rather than removed, so that the files and settings are still there to go back to.
            <Stack
              display={!status || status === 'FAILED' || status === 'READY' ? undefined : 'none'}
            >
              <Chip.Group multiple={false} value={format.kind} onChange={choose}>
                <Group gap="xs" role="radiogroup" aria-label="What to import">
                  {datasetFormats.map(({ kind }) => (
                    <Chip variant="outline" key={kind} name="kind" value={kind}>
                      {KIND_LABELS[kind]}
                    </Chip>
                  ))}
                </Group>
              </Chip.Group>
              <ImportForm key={format.kind} format={format} onSent={setSentId} />
            </Stack>
          );
        }}
      </Loaded>
    </Page>
  );
}
