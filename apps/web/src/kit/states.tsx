import { Button, Skeleton, Stack, Text, ThemeIcon, VisuallyHidden } from '@mantine/core';
import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { CloudOff, Lock, SearchX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '@/api/request';
import { Page, Panel } from './page';
import { toneStyle } from './tone';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <Stack align="center" ta="center" gap={6} py={48} px="md">
      <ThemeIcon size={48} radius="xl" mb={6} style={toneStyle('info')}>
        <Icon size={22} aria-hidden />
      </ThemeIcon>
      <Text fw={620}>{title}</Text>
      <Text c="dimmed" size="sm" maw={460} mb={action ? 'xs' : 0}>
        {children}
      </Text>
      {action}
    </Stack>
  );
}

export function Loading(): ReactNode {
  return (
    <Stack p="md" gap="sm" role="status" aria-busy>
      <VisuallyHidden>Loading</VisuallyHidden>
      {['40%', '100%', '100%', '85%'].map((width, line) => (
        <Skeleton key={line} h={line === 0 ? 24 : 36} w={width} />
      ))}
    </Stack>
  );
}

function Failure({ error }: { error: Error }): ReactNode {
  const client = useQueryClient();
  // Requests tend to fail together, so one press asks for all of them again.
  const retry = (): void =>
    void client.refetchQueries({
      type: 'active',
      predicate: ({ state }) => state.status === 'error',
    });
  if (error instanceof ApiError && error.code === 'FORBIDDEN') {
    return (
      <Empty icon={Lock} title="Your role does not include this">
        Ask an admin if you need to see it.
      </Empty>
    );
  }
  // A page's own controls give well-formed values, so a malformed one came from its address.
  if (error.message.startsWith('Variable "$')) {
    const reset = (
      <Button variant="default" component="a" href={location.pathname}>
        Clear the filters
      </Button>
    );
    return (
      <Empty icon={SearchX} title="Part of this address is not valid" action={reset}>
        The link may have been mistyped or cut short.
      </Empty>
    );
  }
  return (
    <div role="alert">
      <Empty
        icon={CloudOff}
        title="This could not be loaded"
        action={
          <Button variant="default" onClick={retry}>
            Try again
          </Button>
        }
      >
        {error.message}
      </Empty>
    </div>
  );
}

/** Shows a query's data, or else that it is loading or has failed. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} /> : <Loading />;
}

interface DetailProps<Data, Thing> {
  /** What the page is about: `flag`. */
  noun: string;
  query: UseQueryResult<Data>;
  select: (data: Data) => Thing | null | undefined;
  children: (thing: Thing) => ReactNode;
}

/** A page about one thing, with its loading, failed and not-found states. */
export function Detail<Data, Thing>({
  noun,
  query,
  select,
  children,
}: DetailProps<Data, Thing>): ReactNode {
  const thing = query.data === undefined ? undefined : select(query.data);
  if (thing) return children(thing);
  const badId = query.error instanceof ApiError && query.error.code === 'BAD_USER_INPUT';
  const absent = (
    <Empty icon={SearchX} title={`There is no such ${noun}`}>
      It may have been removed, or belong to records that you are not looking at.
    </Empty>
  );
  return (
    <Page title={noun[0].toUpperCase() + noun.slice(1)}>
      <Panel flush>{badId ? absent : <Loaded query={query}>{() => absent}</Loaded>}</Panel>
    </Page>
  );
}
