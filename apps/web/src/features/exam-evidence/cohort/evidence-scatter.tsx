import type { ReactNode } from 'react';
import { Chart, SERIES } from '@/kit/chart';
import { formatNumber } from '@/kit/format';
import { axis } from '../axis';

export interface ScatterPoint {
  log_bf: number;
  p_value: number;
  slr?: number;
}

interface ScatterProps {
  others: readonly ScatterPoint[];
  cases: readonly ScatterPoint[];
  caseLabel: string;
  x: keyof typeof X_AXES;
}

/** With the paper's cut-off on each. */
const X_AXES = {
  slr: { label: 'Signed likelihood ratio', cutoff: 1.64 },
  p_value: { label: 'p-value', cutoff: 0.05 },
};
const LOG_CUTOFF = Math.log(3);

/** The paper's Figures 1 and 3. */
export function EvidenceScatter({ others, cases, caseLabel, x }: ScatterProps): ReactNode {
  const above = (points: readonly ScatterPoint[]): string =>
    `${formatNumber(points.filter((point) => point.log_bf > LOG_CUTOFF).length)} of ${formatNumber(points.length)}`;
  return (
    <Chart
      summary={`Points with a Bayes factor above 3. ${caseLabel}: ${above(cases)}. Others: ${above(others)}.`}
      height={320}
      legend={[
        { mark: '●', color: SERIES.muted, label: 'Others' },
        { mark: '◆', color: SERIES.focus, label: caseLabel },
      ]}
      options={(plot) => ({
        marginLeft: 56,
        x: axis(X_AXES[x].label, { inset: 6 }),
        y: axis('Log of the Bayes factor', { inset: 6 }),
        marks: [
          plot.dot(others, { x, y: 'log_bf', r: 1.8, fill: SERIES.muted, fillOpacity: 0.5 }),
          plot.dot(cases, { x, y: 'log_bf', r: 3, fill: SERIES.focus, symbol: 'diamond2' }),
          plot.ruleX([X_AXES[x].cutoff], { strokeDasharray: '4 3' }),
          plot.ruleY([LOG_CUTOFF], { strokeDasharray: '4 3' }),
        ],
      })}
    />
  );
}
