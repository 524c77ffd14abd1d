import { Anchor, Box, Code, Select, Stack, Text } from '@mantine/core';
import {
  getNamedType,
  isEnumType,
  isIntrospectionType,
  type GraphQLNamedType,
  type GraphQLSchema,
  type GraphQLType,
} from 'graphql';
import type { ReactNode } from 'react';
import { Panel } from '@/kit/page';
import { useUrlState } from '@/kit/url-state';

/** A field, argument or enum value. */
interface Member {
  name: string;
  description?: string | null;
  type?: GraphQLType;
  args?: readonly Member[];
}

export function SchemaReference({ schema }: { schema: GraphQLSchema }): ReactNode {
  const [params, update] = useUrlState();
  const types = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
  const shown = schema.getType(params.get('type') ?? '') ?? schema.getQueryType();
  if (!shown) return null;
  const show = (type: string | null): void => update({ type });
  return (
    <Panel
      title={`Reference: ${shown.name}`}
      description={<Description text={shown.description} />}
      actions={
        <Select
          aria-label="Type"
          searchable
          selectFirstOptionOnChange
          allowDeselect={false}
          nothingFoundMessage="No such type"
          data={types.map(({ name }) => name).sort()}
          value={shown.name}
          onChange={show}
          onFocus={({ target }) => target.select()}
        />
      }
    >
      <Members members={membersOf(shown)} show={show} />
    </Panel>
  );
}

function membersOf(type: GraphQLNamedType): readonly Member[] {
  if (isEnumType(type)) return type.getValues();
  return 'getFields' in type ? Object.values<Member>(type.getFields()) : [];
}

function Members({
  members,
  show,
}: {
  members: readonly Member[];
  show: (type: string) => void;
}): ReactNode {
  return (
    <Stack
      component="ul"
      gap="sm"
      m={0}
      p={0}
      fz="sm"
      style={{ listStyle: 'none', overflowWrap: 'anywhere' }}
    >
      {members.map(({ name, description, type, args = [] }) => (
        <li key={name}>
          <Text span ff="monospace" fw={620} size="sm">
            {name}
            {type && ': '}
          </Text>
          {type && (
            <Anchor
              component="button"
              ff="monospace"
              size="sm"
              mih={24}
              onClick={() => show(getNamedType(type).name)}
            >
              {String(type)}
            </Anchor>
          )}
          <Text size="sm" c="dimmed">
            <Description text={description} />
          </Text>
          {args.length > 0 && (
            <details>
              <Box component="summary" fz="xs" py={4} style={{ cursor: 'pointer' }}>
                Arguments: {args.map((argument) => argument.name).join(', ')}
              </Box>
              <Box pl="md" py="xs">
                <Members members={args} show={show} />
              </Box>
            </details>
          )}
        </li>
      ))}
    </Stack>
  );
}

/** Descriptions mark code with backticks. */
function Description({ text }: { text?: string | null }): ReactNode {
  return text?.split('`').map((piece, at) =>
    at % 2 ? (
      <Code key={at} c="var(--mantine-color-text)">
        {piece}
      </Code>
    ) : (
      piece
    ),
  );
}
