import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { FIRST_PAGE } from './pager';
import { useUrlState } from './url-state';

interface UrlSelectProps extends NativeSelectProps {
  /** Its key in the URL. */
  name: string;
  /** Labels by value. The empty value leaves the key out. */
  choices: Record<string, string>;
}

/** A filter or order of a list, held in the URL. */
export function UrlSelect({ name, choices, ...props }: UrlSelectProps): ReactNode {
  const [params, update] = useUrlState();
  const chosen = params.get(name) ?? '';
  const all = chosen in choices ? choices : { ...choices, [chosen]: 'As in the link' };
  return (
    <NativeSelect
      value={chosen}
      data={Object.entries(all).map(([value, label]) => ({ value, label }))}
      onChange={({ target }) => update({ [name]: target.value, ...FIRST_PAGE })}
      {...props}
    />
  );
}
