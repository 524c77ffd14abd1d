import type * as Plot from '@observablehq/plot';
import type { PlotLibrary } from '@/kit/chart';

const ROW_HEIGHT = 38;
const AXIS_HEIGHT = 56;
const PIXELS_PER_LETTER = 6.8;
const FONT_SIZE = 12;

export function heightFor(rows: readonly unknown[]): number {
  return AXIS_HEIGHT + ROW_HEIGHT * rows.length;
}

/** A chart with one row for each label, which wraps where the screen is narrow. */
export function labelledRows(
  plot: PlotLibrary,
  width: number,
  labels: string[],
  x: Plot.ScaleOptions,
  marks: Plot.Markish[],
): Plot.PlotOptions {
  const longest = Math.max(...labels.map((label) => label.length));
  const room = Math.min(PIXELS_PER_LETTER * longest, 0.32 * width);
  return {
    marginLeft: room + 16,
    marginTop: 6,
    x: {
      inset: 8,
      nice: true,
      grid: true,
      ticks: width < 500 ? 4 : 6,
      labelAnchor: 'center',
      labelArrow: false,
      ...x,
    },
    y: { type: 'band', domain: labels, label: null },
    marks: [
      plot.axisY({ tickSize: 0, lineWidth: (0.95 * room) / FONT_SIZE, label: null }),
      ...marks,
    ],
  };
}
