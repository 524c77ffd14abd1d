import type { ReactNode } from 'react';
import { Headlines } from '@/kit/figures';
import { formatCount, formatNumber, formatPercent } from '@/kit/format';
import { flagsHref } from '../flags/flag-filter';
import type { FindingsProps } from '../runs/run-findings';

interface GamingSummary {
  students: number;
  lessons: number;
  actions: number;
  meanGamingRate: number | null;
  flagged: number;
}

export function GamingFindings({ runId, summary, research }: FindingsProps): ReactNode {
  const { students, lessons, actions, meanGamingRate, flagged } = summary as GamingSummary;
  return (
    <Headlines
      figures={[
        { label: 'Students', value: formatNumber(students), note: formatCount(actions, 'action') },
        {
          label: 'Flagged',
          value: formatNumber(flagged),
          note: 'once for each student and lesson',
          href: research ? undefined : flagsHref({ runId }),
        },
        {
          label: 'Gaming rate',
          value: formatPercent(meanGamingRate),
          note: 'of a student’s actions, on average',
        },
        {
          label: 'Lessons',
          value: formatNumber(lessons),
          note: 'see which steps invite it',
          href: '/lessons',
        },
      ]}
    />
  );
}
