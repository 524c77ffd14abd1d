import { SegmentedControl } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { FlagUse, RateFragment } from '@/generated/graphql';
import { USE_LABELS } from '../flags/flag-labels';
import { usesIn } from './rates';

/** Rates of different uses are never added up or drawn together, so a panel shows one at a time. */
export function useReasonSwitch(
  rates: readonly RateFragment[] = [],
): [use: FlagUse | undefined, control: ReactNode] {
  const uses = usesIn(rates);
  const [picked, setPicked] = useState<FlagUse>();
  const use = uses.find((candidate) => candidate === picked) ?? uses[0];
  const control = uses.length > 1 && (
    <SegmentedControl
      size="xs"
      aria-label="Reason"
      maw="100%"
      value={use}
      onChange={(value) => setPicked(value as FlagUse)}
      data={uses.map((value) => ({ value, label: USE_LABELS[value] }))}
    />
  );
  return [use, control];
}
