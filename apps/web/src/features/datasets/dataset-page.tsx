'use client';

import { Code } from '@mantine/core';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { DataTable, type DataColumn } from '@/kit/data-table';
import { Facts } from '@/kit/figures';
import { formatDay, formatMoment, formatNumber, humanise } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Page, Panel } from '@/kit/page';
import { Detail } from '@/kit/states';
import { Notices } from '@/kit/tone';
import { useViewedId } from '@/kit/url-state';
import { ImportState, useImport, type ImportedDataset } from '../import/import-state';
import { DatasetStatusBadge, formatBytes, KIND_LABELS } from './dataset-labels';

const HASH_DIGITS_SHOWN = 16;

const FILE_COLUMNS: DataColumn<ImportedDataset['files'][number]>[] = [
  { header: 'File', cell: ({ name }) => name },
  { header: 'Holds', cell: ({ role }) => humanise(role) },
  { header: 'Size', numeric: true, cell: ({ size }) => formatBytes(size) },
  { header: 'SHA-256', cell: ({ sha256 }) => <Code>{sha256.slice(0, HASH_DIGITS_SHOWN)}</Code> },
];

export function DatasetPage(): ReactNode {
  const router = useRouter();
  return (
    <Detail noun="dataset" query={useImport(useViewedId())} select={({ dataset }) => dataset}>
      {(dataset) => (
        <Page
          title={dataset.name}
          description={`${KIND_LABELS[dataset.kind]} · sent by ${dataset.createdBy}, ${formatMoment(dataset.createdAt)}`}
          back={{ href: '/datasets', label: 'Datasets' }}
          actions={
            <>
              <DatasetStatusBadge status={dataset.status} />
              {dataset.status === 'READY' && <NextStep dataset={dataset} />}
            </>
          }
        >
          <ImportState
            dataset={dataset}
            onDiscarded={() => router.push(`/import?kind=${dataset.kind}`)}
          />
          {dataset.status === 'READY' && (
            <>
              <Panel>
                <Facts
                  figures={[
                    {
                      label: dataset.kind === 'ROSTER' ? 'Students' : 'Records',
                      value: formatNumber(dataset.recordCount),
                    },
                    { label: 'Date', value: formatDay(dataset.takenOn) },
                    { label: 'Id source', value: dataset.idSource },
                    {
                      label: 'Data fingerprint',
                      value: dataset.fingerprint.slice(0, HASH_DIGITS_SHOWN),
                    },
                  ]}
                />
              </Panel>
              <Notices notices={dataset.notices} />
            </>
          )}
          <Panel
            flush
            title="Files"
            description="The files themselves are not kept after the import."
          >
            <DataTable label="Files" columns={FILE_COLUMNS} rows={dataset.files} />
          </Panel>
        </Page>
      )}
    </Detail>
  );
}

function NextStep({ dataset: { id, kind } }: { dataset: ImportedDataset }): ReactNode {
  return kind === 'ROSTER' ? (
    <LinkButton href="/students">See students</LinkButton>
  ) : (
    <LinkButton variant="filled" href={`/runs/new?datasetId=${encodeURIComponent(id)}`}>
      Analyse
    </LinkButton>
  );
}
