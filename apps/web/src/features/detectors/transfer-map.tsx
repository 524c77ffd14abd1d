import { Box, SegmentedControl, Table, Text, VisuallyHidden } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { formatNumber } from '@/kit/format';

export const METRIC_LABELS = {
  a_prime_non_gaming: 'A′, non-gaming',
  a_prime_not_hurt: 'A′, not hurt',
  correlation: 'Correlation',
};
export type Metric = keyof typeof METRIC_LABELS;

export type TransferRow = Record<Metric, number | null> & {
  design: string;
  trained_on: string;
  tested_on: string;
  held_out: boolean;
  status: string;
};

const DEEPEST_SHADE = 50;

/** A heat map that is also a table: every cell has its figure, and shade only repeats it. */
export function TransferMap({ rows }: { rows: readonly TransferRow[] }): ReactNode {
  const [metric, setMetric] = useState<Metric>('correlation');
  const lessons = [...new Set(rows.map((row) => row.tested_on))];
  const keyOf = (row: TransferRow): string => `${row.design} ${row.trained_on}`;
  const detectors = [...new Set(rows.map(keyOf))].map((key) =>
    rows.filter((row) => keyOf(row) === key),
  );
  const chance = metric === 'correlation' ? 0 : 0.5;
  const shade = (value: number | null): number =>
    (DEEPEST_SHADE * Math.max(0, (value ?? 0) - chance)) / (1 - chance);
  return (
    <>
      <SegmentedControl
        aria-label="Measure"
        size="xs"
        mb="sm"
        value={metric}
        onChange={(value) => setMetric(value as Metric)}
        data={Object.entries(METRIC_LABELS).map(([value, label]) => ({ value, label }))}
      />
      <Box
        role="group"
        aria-label="Transfer heat map"
        tabIndex={0}
        pos="relative"
        style={{ overflowX: 'auto' }}
      >
        <Table withRowBorders={false} style={{ borderCollapse: 'separate', borderSpacing: 3 }}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th scope="col">Trained on</Table.Th>
              {lessons.map((lesson) => (
                <Table.Th key={lesson} scope="col" ta="center" w={`${75 / lessons.length}%`}>
                  {lesson}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {detectors.map((tests) => (
              <Table.Tr key={keyOf(tests[0])}>
                <Table.Th scope="row" fw={500}>
                  {trainingLabel(tests)}
                </Table.Th>
                {tests.map((test) => (
                  <Table.Td
                    key={test.tested_on}
                    ta="center"
                    fw={test.held_out ? 680 : undefined}
                    title={test.status === 'ok' ? undefined : test.status}
                    style={{
                      borderRadius: 4,
                      color: 'var(--mantine-color-bright)',
                      background: `color-mix(in srgb, var(--series-base) ${shade(test[metric])}%, transparent)`,
                      boxShadow: test.held_out ? 'inset 0 0 0 1.5px currentColor' : undefined,
                    }}
                  >
                    {formatNumber(test[metric], 2)}
                    {test.held_out && <VisuallyHidden>, not seen in training</VisuallyHidden>}
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Box>
      <Text size="sm" c="dimmed" mt="xs">
        Columns are the lessons tested on. Outlined cells are lessons that the detector had not
        seen. Chance is {chance}.
      </Text>
    </>
  );
}

function trainingLabel(tests: readonly TransferRow[]): string {
  const [{ design, trained_on: trainedOn }] = tests;
  if (design === 'all') return 'All lessons';
  const leftOut = design === 'leave-one-out' && tests.find((test) => test.held_out);
  return leftOut ? `All but ${leftOut.tested_on}` : trainedOn;
}
