import type { ReactNode } from 'react';
import { Headlines } from '@/kit/figures';
import { formatNumber, formatPercent } from '@/kit/format';
import type { FindingsProps } from '../runs/run-findings';

interface DifferencingSummary {
  students: number;
  compared: number;
  flagged: number;
  expectedFalseFlags: number;
  prevalence: number;
}

export function ExamRunFindings({ runId, summary }: FindingsProps): ReactNode {
  const { students, compared, flagged, expectedFalseFlags, prevalence } =
    summary as DifferencingSummary;
  return (
    <Headlines
      figures={[
        {
          label: 'Students compared',
          value: formatNumber(compared),
          note: `of ${formatNumber(students)}`,
        },
        {
          label: 'Flagged',
          value: formatNumber(flagged),
          href: `/flags?runId=${encodeURIComponent(runId)}`,
        },
        {
          label: 'Expected false flags',
          value: formatNumber(expectedFalseFlags, 1),
          note: 'among those flagged',
        },
        {
          label: 'Estimated prevalence',
          value: formatPercent(prevalence),
          note: 'of students had an advantage',
        },
      ]}
    />
  );
}
