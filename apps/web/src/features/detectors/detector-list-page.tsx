'use client';

import { Button, FileButton } from '@mantine/core';
import { Radar } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction, useApi } from '@/api/hooks';
import { mutate } from '@/api/request';
import { graphql } from '@/generated';
import type { DetectorListQuery, DetectorMethod } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatMoment, formatNumber } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { Empty } from '@/kit/states';
import { ActionError } from '@/kit/tone';
import { viewHref } from '@/kit/url-state';
import { ViewLink } from '@/kit/view-link';

const DETECTOR_LIST = graphql(`
  query DetectorList($first: Int, $after: String, $last: Int, $before: String) {
    detectors(first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        name
        version
        method
        trainingSize
        createdAt
      }
    }
  }
`);

const IMPORT_DETECTOR = graphql(`
  mutation ImportDetector($input: DetectorImportInput!) {
    detectorImport(input: $input) {
      detector {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const METHOD_LABELS: Record<DetectorMethod, string> = {
  LOGISTIC: 'Logistic model',
  LRM: 'Latent response model',
};
const LARGEST_FILE = 80_000;

const COLUMNS: DataColumn<DetectorListQuery['detectors']['nodes'][number]>[] = [
  {
    header: 'Detector',
    cell: ({ id, name }) => (
      <ViewLink section="detectors" id={id}>
        {name}
      </ViewLink>
    ),
  },
  { header: 'Version', numeric: true, cell: ({ version }) => version },
  { header: 'Method', optional: true, cell: ({ method }) => METHOD_LABELS[method] },
  {
    header: 'Observed student-lessons',
    optional: true,
    numeric: true,
    cell: ({ trainingSize }) => formatNumber(trainingSize),
  },
  { header: 'Added', cell: ({ createdAt }) => formatMoment(createdAt) },
];

export function DetectorListPage(): ReactNode {
  const router = useRouter();
  const query = useApi(DETECTOR_LIST, usePageRequest(), { keepPrevious: true });
  const add = useAction(async (file: File) => {
    if (file.size > LARGEST_FILE) throw new Error('This file is too large to be a detector.');
    const input = { name: file.name.replace(/\.json$/i, ''), file: await file.text() };
    const { detector } = await mutate(IMPORT_DETECTOR, { input });
    if (detector) router.push(viewHref('detectors', detector.id));
  });
  return (
    <Page
      title="Detectors"
      description="Gaming detectors trained on classroom observations. Each is a formula that you can read, export and share."
      actions={
        query.data && (
          <>
            <FileButton
              accept=".json"
              onChange={(file) => file && add.mutate(file)}
              inputProps={{ 'aria-label': 'Detector file' }}
            >
              {(props) => (
                <Button {...props} variant="default" loading={add.isPending}>
                  Import
                </Button>
              )}
            </FileButton>
            <LinkButton variant="filled" href="/runs/new?kind=GAMING_TRAINING">
              Train a detector
            </LinkButton>
          </>
        )
      }
    >
      <ActionError error={add.error} />
      <Panel flush>
        <PagedTable
          query={query}
          select={({ detectors }) => detectors}
          columns={COLUMNS}
          noun="detector"
          empty={
            <Empty icon={Radar} title="No detector has been trained">
              Earnest finds gaming without one. To train your own, import a tutor log together with
              classroom observations.
            </Empty>
          }
        />
      </Panel>
    </Page>
  );
}
