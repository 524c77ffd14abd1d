import { Code } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { Headlines } from '@/kit/figures';
import { formatNumber } from '@/kit/format';
import { Panel } from '@/kit/page';
import { ViewLink } from '@/kit/view-link';
import type { FindingsProps } from '../runs/run-findings';

const RUN_DETECTOR = graphql(`
  query RunDetector($id: ID!) {
    run(id: $id) {
      detector {
        id
        formula
      }
    }
  }
`);

/** Figures on held-out students where there are any, since the fit to the training data flatters. */
export function TrainingFigures({ summary }: { summary: unknown }): ReactNode {
  const figures = summary as Record<string, number | null>;
  const [prefix, note] =
    'heldOutAPrime' in figures
      ? ['heldOut', 'on held-out students']
      : ['training', 'on the training data'];
  const labels = {
    APrime: 'A′ against non-gaming',
    APrimeNotHurt: 'A′ against gamed, not hurt',
    Correlation: 'Correlation with observations',
    RowAuc: 'AUC of single rows',
    RowKappa: 'Kappa of single rows',
  };
  return (
    <Headlines
      figures={Object.entries(labels).flatMap(([name, label]) =>
        figures[prefix + name] == null
          ? []
          : { label, value: formatNumber(figures[prefix + name], 2), note },
      )}
    />
  );
}

export function Formula({ children }: { children: string }): ReactNode {
  return (
    <Code block fz="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {children}
    </Code>
  );
}

export function TrainingFindings({ runId, summary }: FindingsProps): ReactNode {
  const detector = useApi(RUN_DETECTOR, { id: runId }).data?.run?.detector;
  return (
    <>
      <TrainingFigures summary={summary} />
      {detector && (
        <Panel
          title="The trained detector"
          actions={
            <ViewLink section="detectors" id={detector.id}>
              Open the detector
            </ViewLink>
          }
        >
          <Formula>{detector.formula}</Formula>
        </Panel>
      )}
    </>
  );
}
