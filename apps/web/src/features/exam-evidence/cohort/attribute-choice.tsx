import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { humanise } from '@/kit/format';
import { useUrlState } from '@/kit/url-state';

/** The rows of the attribute that the URL names, and a control to choose another. */
export function useAttributeChoice<Row extends { attribute: string }>(
  all: readonly Row[],
): { attribute: string; rows: Row[]; control: ReactNode } {
  const [params, update] = useUrlState();
  const attributes = [...new Set(all.map((row) => row.attribute))];
  const attribute = attributes.find((name) => name === params.get('by')) ?? attributes[0];
  const control = (
    <NativeSelect
      aria-label="Attribute"
      value={attribute}
      data={attributes.map((value) => ({ value, label: `By ${humanise(value).toLowerCase()}` }))}
      onChange={(event) => update({ by: event.currentTarget.value })}
    />
  );
  return { attribute, rows: all.filter((row) => row.attribute === attribute), control };
}
