import { Button, Group, Text } from '@mantine/core';
import { Play, Square } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { DataColumn } from '@/kit/data-table';
import { formatDay, formatNumber, humanise } from '@/kit/format';
import { LongTable } from '@/kit/long-table';
import { PreviousNext } from '@/kit/previous-next';
import { TwoLines } from '@/kit/two-lines';
import { OUTCOME_LABELS, type Action } from './actions';

const LONGEST_WAIT_SECONDS = 8;

const COLUMNS: DataColumn<Action>[] = [
  {
    header: 'Step',
    // A log's clock has no zone, so it is shown as written.
    cell: ({ problem, skill, time }) => (
      <TwoLines below={[problem, `${formatDay(time)}, ${time.slice(11, 19)}`]}>{skill}</TwoLines>
    ),
  },
  {
    header: 'Action',
    cell: ({ outcome, answer, rushed, signals }) => (
      <TwoLines below={[rushed && 'Rushed', ...signals.map(humanise)]}>
        <span style={{ overflowWrap: 'anywhere' }}>
          {OUTCOME_LABELS[outcome] + (answer && `: ${answer}`)}
        </span>
      </TwoLines>
    ),
  },
  {
    header: 'Pause',
    numeric: true,
    cell: ({ seconds, usualSeconds }) => (
      <TwoLines below={[`usually\u00A0${formatNumber(usualSeconds)}\u00A0s`]}>
        {seconds == null ? 'Unknown' : `${formatNumber(seconds)} s`}
      </TwoLines>
    ),
  },
];

export function ActionTable({
  label,
  actions,
}: {
  label: string;
  actions: readonly Action[];
}): ReactNode {
  return <LongTable label={label} columns={COLUMNS} rows={actions} />;
}

interface ReplayProps {
  actions: readonly Action[];
  index: number;
  count: number;
  onIndex: (index: number) => void;
}

/** One stretch of actions, which can be played at the speed at which the student took them. */
export function ActionReplay({ actions, index, count, onIndex }: ReplayProps): ReactNode {
  const [played, setPlayed] = useState(Infinity);
  const playing = played < actions.length;
  const wait = Math.min(actions[played]?.seconds ?? 1, LONGEST_WAIT_SECONDS);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setPlayed(played + 1), 1000 * wait);
    return () => clearTimeout(timer);
  }, [playing, played, wait]);
  const go = (next: number): void => {
    setPlayed(Infinity);
    onIndex((next + count) % count);
  };
  const Icon = playing ? Square : Play;
  return (
    <>
      <Group justify="space-between" my="sm">
        <Text size="sm" fw={560} role="status">
          Stretch {index + 1} of {count}
        </Text>
        <Group gap="xs">
          <PreviousNext
            previous={count > 1 && (() => go(index - 1))}
            next={count > 1 && (() => go(index + 1))}
          />
          <Button
            size="xs"
            variant="default"
            leftSection={<Icon size={14} aria-hidden />}
            onClick={() => setPlayed(playing ? Infinity : 1)}
          >
            {playing ? 'Stop' : 'Replay'}
          </Button>
        </Group>
      </Group>
      <ActionTable label="Actions in this stretch" actions={actions.slice(0, played)} />
    </>
  );
}
