import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FIRST_PAGE } from './pager';
import { useUrlState } from './url-state';

const PAUSE_MS = 250;

/** Searches as you type, and keeps the text in the URL under `search`. */
export function SearchBox({ label }: { label: string }): ReactNode {
  const [params, update] = useUrlState();
  // Held only while typing, so that going back in the history changes the text too.
  const [typed, setTyped] = useState<string | null>(null);
  const search = useDebouncedCallback(
    (text: string) => update({ search: text.trim(), ...FIRST_PAGE }),
    PAUSE_MS,
  );
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      leftSection={<Search size={16} aria-hidden />}
      flex="1 1 220px"
      maw={{ sm: 360 }}
      value={typed ?? params.get('search') ?? ''}
      onChange={({ target }) => {
        setTyped(target.value);
        search(target.value);
      }}
      onBlur={() => {
        search.flush();
        setTyped(null);
      }}
    />
  );
}
