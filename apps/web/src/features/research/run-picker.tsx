import { MultiSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { AnalysisKind } from '@/generated/graphql';
import { runLabels } from './run-labels';

const COMPARABLE_RUNS = graphql(`
  query ComparableRuns($kind: AnalysisKind) {
    runs(first: 200, filter: { kind: $kind, status: SUCCEEDED }) {
      nodes {
        ...RunName
      }
    }
  }
`);

interface RunPickerProps {
  kind?: AnalysisKind;
  /** Those chosen, by id. */
  labels: Map<string, string>;
  onChange: (ids: string[]) => void;
}

/** Offers the newest finished runs that can be compared with those already chosen. */
export function RunPicker({ kind, labels, onChange }: RunPickerProps): ReactNode {
  const { data } = useApi(COMPARABLE_RUNS, { kind });
  const choices = new Map([...runLabels(data?.runs.nodes ?? []), ...labels]);
  return (
    <MultiSelect
      label="Runs to compare"
      placeholder="Add a run"
      searchable
      hidePickedOptions
      nothingFoundMessage="No other finished run of this kind"
      data={Array.from(choices, ([value, label]) => ({ value, label }))}
      value={[...labels.keys()]}
      onChange={onChange}
    />
  );
}
