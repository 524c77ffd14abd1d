import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { ImportStateQuery } from '@/generated/graphql';
import { Callout } from '@/kit/tone';
import { isImporting } from '../datasets/dataset-labels';
import { ImportPreview } from './import-preview';
import { ImportProgress } from './import-progress';

const IMPORT_STATE = graphql(`
  query ImportState($id: ID!) {
    dataset(id: $id) {
      id
      kind
      name
      status
      progress
      error
      recordCount
      takenOn
      createdAt
      createdBy
      idSource
      fingerprint
      files {
        role
        name
        size
        sha256
      }
      notices {
        code
        message
      }
      preview {
        figures {
          label
          value
        }
        columns
        rows
        suggestedAnalysis
        deactivatedCount
      }
    }
  }
`);

export type ImportedDataset = NonNullable<ImportStateQuery['dataset']>;

export function useImport(id: string | undefined): UseQueryResult<ImportStateQuery> {
  return useApi(
    IMPORT_STATE,
    { id: id ?? '' },
    { enabled: id !== undefined, pollWhile: ({ dataset }) => isImporting(dataset) },
  );
}

/** An import that is not yet stored: under way, waiting to be confirmed, or refused. */
export function ImportState({
  dataset,
  onDiscarded,
}: {
  dataset: ImportedDataset;
  onDiscarded: () => void;
}): ReactNode {
  if (dataset.preview)
    return <ImportPreview dataset={dataset} preview={dataset.preview} onDiscarded={onDiscarded} />;
  if (isImporting(dataset)) {
    const stage =
      dataset.status === 'QUEUED' ? 'Waiting for a worker' : 'Working through the files';
    return (
      <ImportProgress
        stage={stage}
        share={dataset.progress}
        note="You can leave this page. You will find this import under Datasets."
      />
    );
  }
  return (
    dataset.error && (
      <Callout tone="serious" title="These files were not imported">
        {dataset.error}
      </Callout>
    )
  );
}
