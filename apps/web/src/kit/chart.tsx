import { Group, Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import type * as Plot from '@observablehq/plot';
import { useEffect, useRef, type ReactNode } from 'react';

export type PlotLibrary = typeof Plot;

export const SERIES = {
  base: 'var(--series-base)',
  focus: 'var(--series-focus)',
  muted: 'var(--series-muted)',
};

interface ChartProps {
  /** What the chart shows, in a sentence: its text equivalent. */
  summary: string;
  height: number;
  /** `mark` is a character such as ● or ◆ that matches the series' shape. */
  legend?: readonly { mark: string; color: string; label: string }[];
  options: (plot: PlotLibrary, width: number) => Plot.PlotOptions;
}

/** An Observable Plot chart that fills its container. The library loads after the page has painted. */
export function Chart({ summary, height, legend, options }: ChartProps): ReactNode {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let current = width > 0;
    void import('@observablehq/plot').then((plot) => {
      if (!current) return;
      const style = {
        fontFamily: 'inherit',
        fontSize: '12px',
        background: 'transparent',
        overflow: 'visible',
      };
      const chart = plot.plot({ width, height, marginBottom: 42, style, ...options(plot, width) });
      chart.setAttribute('aria-hidden', 'true');
      container.current?.replaceChildren(chart);
    });
    return () => {
      current = false;
    };
  }, [width, height, options]);
  return (
    <div ref={ref}>
      {legend && (
        <Group gap="md" mb="xs" aria-hidden>
          {legend.map(({ mark, color, label }) => (
            <Text key={label} size="xs">
              <span style={{ color }}>{mark}</span> {label}
            </Text>
          ))}
        </Group>
      )}
      {/* In pixels, as the plot is: a height in rem would cut off the axis in print, where text is smaller. */}
      <div ref={container} role="img" aria-label={summary} style={{ height }} />
    </div>
  );
}
