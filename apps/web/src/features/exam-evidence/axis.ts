import type * as Plot from '@observablehq/plot';

/** A gridded axis with a centred label. */
export function axis(label: string, options: Plot.ScaleOptions = {}): Plot.ScaleOptions {
  return { label, labelAnchor: 'center', labelArrow: false, grid: true, ...options };
}
