import type { Markish } from '@observablehq/plot';
import { SERIES, type PlotLibrary } from '@/kit/chart';

/** A labelled line that places one student on a histogram. */
export function studentRule(plot: PlotLibrary, x: number, label: string): Markish[] {
  return [
    plot.ruleX([x], { stroke: SERIES.focus, strokeWidth: 3 }),
    plot.text([label], { x: () => x, frameAnchor: 'top', dy: -18, fontWeight: 600 }),
  ];
}
