import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { FIRST_PAGE } from '@/kit/pager';
import { SearchBox } from '@/kit/search-box';
import { UrlSelect } from '@/kit/url-select';
import { useUrlState } from '@/kit/url-state';
import { FilterChips } from './filter-chips';
import { KINDS, ORDERS, STATUSES } from './filter-choices';
import { FurtherFilters } from './further-filters';

export function FlagToolbar(): ReactNode {
  const [params, update] = useUrlState();
  const [unfolded, { toggle }] = useDisclosure();
  return (
    <Stack p="md" gap="sm" role="search" style={{ borderBottom: '1px solid var(--line)' }}>
      <Group gap="xs">
        <SearchBox label="Search by name or ID" />
        <SegmentedControl
          aria-label="Kind"
          data={Object.entries(KINDS).map(([value, label]) => ({ value, label }))}
          value={params.get('kind') ?? ''}
          onChange={(kind) => update({ kind, use: null, ...FIRST_PAGE })}
        />
        <UrlSelect name="statuses" aria-label="Status" choices={STATUSES} />
        <Button
          variant="default"
          fw={500}
          aria-expanded={unfolded}
          onClick={toggle}
          leftSection={<ListFilter size={16} aria-hidden />}
        >
          More filters
        </Button>
        <UrlSelect name="orderBy" aria-label="Order" choices={ORDERS} ml={{ md: 'auto' }} />
      </Group>
      {unfolded && <FurtherFilters />}
      <FilterChips />
    </Stack>
  );
}
