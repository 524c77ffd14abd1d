import type { ReactNode } from 'react';
import { compareHref } from '@/features/research/run-labels';
import { ResearchRunTable } from '@/features/research/research-run-table';
import { isUnfinished } from '@/features/runs/run-status';
import type { ResearchRunFragment } from '@/generated/graphql';
import { formatMoment } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Panel } from '@/kit/page';

/** An analysis's runs, which come newest first, with one panel for each time that it was run. */
export function AnalysisBatches({ runs }: { runs: ResearchRunFragment[] }): ReactNode {
  return [...new Set(runs.map(({ batchId }) => batchId))].map((wanted) => (
    <Batch key={wanted} runs={runs.filter(({ batchId }) => batchId === wanted).reverse()} />
  ));
}

function Batch({ runs }: { runs: ResearchRunFragment[] }): ReactNode {
  const [{ dataset, analysisVersion, createdAt }] = runs;
  const title = dataset?.name ?? 'Simulated data';
  const finished = runs.filter(({ cohort, status }) => cohort && status === 'SUCCEEDED');
  const facts = [
    formatMoment(createdAt),
    `version ${analysisVersion}`,
    ...(runs.some(({ parametersRun }) => parametersRun) ? ['common item parameters'] : []),
  ];
  return (
    <Panel
      flush
      title={title}
      description={facts.join(' · ')}
      actions={
        finished.length > 1 &&
        !runs.some(isUnfinished) && (
          <LinkButton href={compareHref(finished)} variant="filled">
            Compare cohorts
          </LinkButton>
        )
      }
    >
      <ResearchRunTable label={`Runs on ${title}`} runs={runs} by="cohort" />
    </Panel>
  );
}
