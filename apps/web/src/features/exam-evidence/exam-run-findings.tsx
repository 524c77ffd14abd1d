import type { ReactNode } from 'react';
import type { AnalysisKind } from '@/generated/graphql';
import { Headlines, type Figure } from '@/kit/figures';
import { formatCount, formatNumber, formatPercent } from '@/kit/format';
import { Callout } from '@/kit/tone';
import { flagsHref } from '../flags/flag-filter';
import type { FindingsProps } from '../runs/run-findings';
import { wordingFor } from './wording';

type Summary = Record<string, number | undefined>;

export function ExamRunFindings({ runId, kind, summary, research }: FindingsProps): ReactNode {
  // A research run raises no flags, so there is no list to link to.
  const href = research ? undefined : flagsHref({ runId });
  const figures = summary ? headlinesOf(kind, summary as Summary, href) : [];
  const { flagged = 0, expectedFalseFlags = 0 } = (summary ?? {}) as Summary;
  return (
    <>
      {expectedFalseFlags > flagged / 2 && (
        <Callout tone="caution" title="Most of these flags are likely to be chance">
          About {formatNumber(expectedFalseFlags)} of the {formatNumber(flagged)} are expected to be
          false. Act on none without other evidence. The default settings flag far more cautiously.
        </Callout>
      )}
      {figures.length > 0 && <Headlines figures={figures} />}
    </>
  );
}

function headlinesOf(kind: AnalysisKind, summary: Summary, href?: string): Figure[] {
  switch (kind) {
    case 'CALIBRATION':
      return [
        { label: 'Students', value: formatNumber(summary.students) },
        { label: 'Items', value: formatNumber(summary.items) },
        { label: 'Log-likelihood', value: formatNumber(summary.logLikelihood, 1) },
      ];
    case 'SIMULATION_STUDY':
      return [
        { label: 'Replications', value: formatNumber(summary.replications) },
        {
          label: 'Bayes factor',
          value: formatNumber(summary.rocAreaBayesFactor, 2),
          note: 'truncated ROC area; 0.92 on the paper’s test',
        },
        {
          label: 'Signed likelihood ratio',
          value: formatNumber(summary.rocAreaSlr, 2),
          note: 'truncated ROC area; 0.90 on the paper’s test',
        },
      ];
    case 'PREKNOWLEDGE':
    case 'ERASURE':
    case 'GAIN':
      return [
        {
          label: 'Students compared',
          value: formatNumber(summary.compared),
          note: `of ${formatNumber(summary.students)}`,
        },
        {
          label: 'Flagged',
          value: formatNumber(summary.flagged),
          note: !!summary.flaggedGroups && `and ${formatCount(summary.flaggedGroups, 'group')}`,
          href,
        },
        {
          label: 'Expected false flags',
          value: formatNumber(summary.flagged ? summary.expectedFalseFlags : null, 1),
          note: 'among those flagged',
        },
        {
          label: 'Estimated prevalence',
          value: formatPercent(summary.prevalence),
          note: wordingFor(kind).prevalence,
        },
      ];
    default:
      return [];
  }
}
