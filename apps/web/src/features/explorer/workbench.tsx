import { json } from '@codemirror/lang-json';
import { Box, Button, Group, NativeSelect, SimpleGrid, Stack, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { graphql as graphqlLanguage } from 'cm6-graphql';
import type { GraphQLSchema } from 'graphql';
import { Braces, Play } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Panel } from '@/kit/page';
import { Empty, Loaded } from '@/kit/states';
import { ActionError } from '@/kit/tone';
import { CodeEditor } from './code-editor';
import { EXAMPLES, type Example } from './examples';
import { SchemaReference } from './schema-reference';
import { fetchSchema, sendQuery } from './send-query';

const JSON_LANGUAGE = json();

export function Workbench(): ReactNode {
  const schema = useQuery({ queryKey: ['schema'], queryFn: fetchSchema, staleTime: Infinity });
  return (
    <Loaded query={schema}>
      {(loaded) => (
        <>
          <Editors schema={loaded} />
          <SchemaReference schema={loaded} />
        </>
      )}
    </Loaded>
  );
}

function draftOf({ title, query, variables = {} }: Example): Record<keyof Example, string> {
  return { title, query, variables: JSON.stringify(variables, null, 2) };
}

/** Nothing typed here is saved in the browser, since a query may name a student. */
function Editors({ schema }: { schema: GraphQLSchema }): ReactNode {
  const [draft, setDraft] = useState(draftOf(EXAMPLES[0]));
  const language = useMemo(() => graphqlLanguage(schema), [schema]);
  const sent = useMutation({ mutationFn: () => sendQuery(draft.query, draft.variables) });
  const runOnShortcut = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    sent.mutate();
  };
  const answer = sent.data;
  return (
    <Stack onKeyDownCapture={runOnShortcut}>
      <Group align="flex-end" gap="sm">
        <NativeSelect
          label="Example"
          data={EXAMPLES.map(({ title }) => title)}
          onChange={({ target }) => {
            setDraft(draftOf(EXAMPLES[target.selectedIndex]));
            sent.reset();
          }}
        />
        <Button
          leftSection={<Play size={16} aria-hidden />}
          loading={sent.isPending}
          onClick={() => sent.mutate()}
        >
          Run query
        </Button>
      </Group>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        {/* An editor that was just typed in is slow to take a new value, so each example gets new ones. */}
        <Stack key={draft.title} miw={0}>
          <Panel title="Query" description="Ctrl+Space suggests fields, and Ctrl+Enter runs." flush>
            <CodeEditor
              label="Query"
              language={language}
              height={330}
              value={draft.query}
              onChange={(query) => setDraft((before) => ({ ...before, query }))}
            />
          </Panel>
          <Panel title="Variables" flush>
            <CodeEditor
              label="Variables"
              language={JSON_LANGUAGE}
              height={96}
              value={draft.variables}
              onChange={(variables) => setDraft((before) => ({ ...before, variables }))}
            />
          </Panel>
        </Stack>
        <Panel title="Response" flush>
          <Text role="status" c="dimmed" size="sm" px="md" mt={-8} pb="xs">
            {answer &&
              `HTTP ${answer.status} in ${answer.milliseconds} ms${answer.body.errors ? ', with errors' : ''}`}
          </Text>
          {answer ? (
            <CodeEditor
              label="Response"
              language={JSON_LANGUAGE}
              height={492}
              value={JSON.stringify(answer.body, null, 2)}
            />
          ) : sent.error ? (
            <Box p="md">
              <ActionError error={sent.error} />
            </Box>
          ) : (
            <Empty icon={Braces} title="Nothing has been run yet">
              Choose an example or write a query, then run it.
            </Empty>
          )}
        </Panel>
      </SimpleGrid>
    </Stack>
  );
}
