import { Button, Group } from '@mantine/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { formatDay } from '@/kit/format';
import { FIRST_PAGE } from '@/kit/pager';
import { toneStyle } from '@/kit/tone';
import { useUrlState } from '@/kit/url-state';
import { DAY_FILTERS, FURTHER_FILTERS, THING_FILTERS, type Choices } from './filter-choices';

const THING_NAME = graphql(`
  query ThingName($id: ID!) {
    node(id: $id) {
      ... on School {
        name
      }
      ... on Class {
        name
      }
      ... on Cohort {
        name
      }
      ... on Test {
        name
      }
      ... on Lesson {
        name
      }
      ... on Student {
        name: externalId
      }
      ... on Run {
        method {
          title
        }
      }
    }
  }
`);

function ThingName({ id }: { id: string }): ReactNode {
  const { data, isPending } = useApi(THING_NAME, { id });
  const node = data?.node;
  if (node && 'name' in node) return node.name;
  if (node && 'method' in node) return node.method.title;
  return isPending ? '…' : 'unknown';
}

/** Each folded filter that is in use, so that none narrows the list unseen. */
export function FilterChips(): ReactNode {
  const [params, update] = useUrlState();
  const chip = (name: string, label: string, show: (value: string) => ReactNode): ReactNode => {
    const value = params.get(name);
    return (
      value && (
        <Button
          key={name}
          size="compact-sm"
          fz="xs"
          fw={540}
          radius="xl"
          px="sm"
          title="Remove this filter"
          style={toneStyle('info')}
          rightSection={<X size={13} aria-hidden />}
          onClick={() => update({ [name]: null, ...FIRST_PAGE })}
        >
          {label}: {show(value)}
        </Button>
      )
    );
  };
  const chips = [
    ...Object.entries(THING_FILTERS).map(([name, label]) =>
      chip(name, label, (id) => <ThingName id={id} />),
    ),
    ...Object.entries(FURTHER_FILTERS).map(([name, { label, choices }]) =>
      chip(name, label, (value) => (choices as Choices)[value] ?? value),
    ),
    ...Object.entries(DAY_FILTERS).map(([name, label]) => chip(name, label, formatDay)),
  ].filter(Boolean);
  return chips.length > 0 && <Group gap={6}>{chips}</Group>;
}
