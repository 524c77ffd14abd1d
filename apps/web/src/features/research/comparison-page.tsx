'use client';

import { NativeSelect } from '@mantine/core';
import { GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { ComparisonQuery } from '@/generated/graphql';
import { humanise } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { Empty, Loaded } from '@/kit/states';
import { Notices } from '@/kit/tone';
import { useUrlState, viewHref } from '@/kit/url-state';
import { OverlapPanel, SummaryPanel } from './comparison-tables';
import { DistributionPanel } from './distribution-panel';
import { MeasurePanel } from './measure-panel';
import { runLabels } from './run-labels';
import { RunPicker } from './run-picker';

const COMPARISON = graphql(`
  query Comparison($runIds: [ID!]!, $column: String) {
    comparison(runIds: $runIds, column: $column) {
      runs {
        ...RunName
        kind
        summary
        bundlePath
        method {
          title
        }
      }
      flagRate {
        ...Measure
      }
      prevalence {
        ...Measure
      }
      mean {
        ...Measure
      }
      column
      columns
      overlaps {
        runs {
          id
        }
        students
      }
      notices {
        message
      }
    }
  }
`);

const COLUMN_LABELS: Record<string, string> = {
  slr: 'Signed likelihood ratio',
  log_bf: 'Log Bayes factor',
  theta: 'Ability',
  theta_1: 'Ability on set 1',
  theta_2: 'Ability on set 2',
  p_value: 'p-value',
};

function columnLabel(name: string): string {
  return COLUMN_LABELS[name] ?? humanise(name).replace(/\bbf\b/, 'Bayes factor');
}

export function ComparisonPage(): ReactNode {
  const [params, update] = useUrlState();
  const runIds = params.get('runs')?.split(',') ?? [];
  const enabled = runIds.length > 0;
  const query = useApi(
    COMPARISON,
    { runIds, column: params.get('column') },
    { enabled, keepPrevious: enabled },
  );
  const runs = query.data?.comparison.runs ?? [];
  const labels = runLabels(runs);
  const first = runs.at(0);
  const datasets = new Set(runs.map(({ dataset }) => dataset?.name ?? 'Simulated data'));
  return (
    <Page
      title="Comparison"
      description={first && [first.method.title, ...datasets].join(' · ')}
      back={
        first?.analysis
          ? { href: viewHref('analyses', first.analysis.id), label: first.analysis.name }
          : { href: '/analyses', label: 'Analyses' }
      }
    >
      <RunPicker
        kind={first?.kind}
        labels={labels}
        onChange={(ids) => update({ runs: ids.join(','), column: null })}
      />
      {enabled ? (
        <Loaded query={query}>
          {({ comparison }) => <Findings comparison={comparison} labels={labels} />}
        </Loaded>
      ) : (
        <Panel flush>
          <Empty icon={GitCompareArrows} title="Choose runs to compare">
            They can be of different cohorts, datasets or settings, but of one kind of analysis.
          </Empty>
        </Panel>
      )}
    </Page>
  );
}

function Findings({
  comparison,
  labels,
}: ComparisonQuery & { labels: Map<string, string> }): ReactNode {
  const [, update] = useUrlState();
  const { prevalence, flagRate, mean, column, columns, notices } = comparison;
  const axis = columnLabel(column ?? '');
  const columnChoice = (
    <NativeSelect
      aria-label="Statistic"
      value={column ?? ''}
      data={columns.map((value) => ({ value, label: columnLabel(value) }))}
      onChange={(event) => update({ column: event.currentTarget.value })}
    />
  );
  return (
    <>
      <Notices notices={notices} />
      {prevalence && (
        <MeasurePanel
          title="Prevalence"
          description="The estimated share of students with an advantage, flagged or not. It takes no prior, so it can differ from a run’s own figure."
          axis="Students with an advantage"
          isShare
          measure={prevalence}
          labels={labels}
        />
      )}
      {flagRate && (
        <MeasurePanel
          title="Flag rate"
          description="The share of students with a result who meet the flag rule."
          axis="Students flagged"
          isShare
          measure={flagRate}
          labels={labels}
        />
      )}
      {mean && (
        <>
          <DistributionPanel measure={mean} labels={labels} axis={axis} actions={columnChoice} />
          <MeasurePanel
            title="Mean"
            description="The mean of the statistic above."
            axis={axis}
            measure={mean}
            labels={labels}
          />
        </>
      )}
      <OverlapPanel comparison={comparison} labels={labels} />
      <SummaryPanel comparison={comparison} labels={labels} />
    </>
  );
}
