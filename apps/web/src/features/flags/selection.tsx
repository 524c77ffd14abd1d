import { Checkbox } from '@mantine/core';
import { useState } from 'react';
import type { FlagRowFragment } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { studentLabel } from '@/kit/format';

interface Selection {
  selected: FlagRowFragment[];
  column: DataColumn<FlagRowFragment>;
  clear: () => void;
}

/** Ticked flags. They stay ticked from page to page, but not once `scope` changes and could hide them. */
export function useSelection(rows: readonly FlagRowFragment[], scope: string): Selection {
  const [ticked, setTicked] = useState({ scope, flags: [] as FlagRowFragment[] });
  if (ticked.scope !== scope) setTicked({ scope, flags: [] });
  const selected = ticked.flags.map((flag) => rows.find(({ id }) => id === flag.id) ?? flag);
  const has = (flag: FlagRowFragment): boolean => selected.some(({ id }) => id === flag.id);
  const tick = (flags: readonly FlagRowFragment[], on: boolean): void => {
    const others = selected.filter(({ id }) => !flags.some((flag) => flag.id === id));
    setTicked({ scope, flags: on ? [...others, ...flags] : others });
  };
  const column: DataColumn<FlagRowFragment> = {
    header: 'Selected',
    width: 36,
    heading: (
      <Checkbox
        aria-label="Select every flag on this page"
        checked={rows.every(has)}
        indeterminate={rows.some(has) && !rows.every(has)}
        onChange={({ target }) => tick(rows, target.checked)}
      />
    ),
    cell: (flag) => (
      <Checkbox
        aria-label={`Select ${studentLabel(flag.student)}`}
        checked={has(flag)}
        onChange={({ target }) => tick([flag], target.checked)}
      />
    ),
  };
  return { selected, column, clear: () => tick(selected, false) };
}
