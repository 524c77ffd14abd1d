import { Stack, Tabs } from '@mantine/core';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { Empty, Loaded } from '@/kit/states';
import { useUrlState } from '@/kit/url-state';
import { EXAM_SECTIONS } from '../exam-evidence/cohort/sections';
import { RunResults } from './run-results';
import { RunTables, type RunTable, type SectionProps } from './run-tables';

const TABLE_NAMES = graphql(`
  query RunTableNames($id: ID!) {
    run(id: $id) {
      tables {
        name
        columns
      }
    }
  }
`);

const TABLES = graphql(`
  query RunTables($id: ID!) {
    run(id: $id) {
      tables {
        name
        columns
        rows
      }
    }
  }
`);

interface SectionsProps {
  runId: string;
  hasResults: boolean;
  summary: unknown;
}

/** A finished run's results and tables, one tab at a time. The tables' rows load only when wanted. */
export function RunSections({ runId, hasResults, summary }: SectionsProps): ReactNode {
  const [params, update] = useUrlState();
  const filled = <Table extends Pick<RunTable, 'columns'>>(tables: Table[] = []): Table[] =>
    tables.filter(({ columns }) => columns.length > 0);
  const names = filled(useApi(TABLE_NAMES, { id: runId }).data?.run?.tables).map(
    ({ name }) => name,
  );
  const sections = EXAM_SECTIONS.filter(({ needs }) => needs.some((name) => names.includes(name)));
  const tabs = [
    ...(hasResults ? [{ key: 'students', label: 'Students' }] : []),
    ...sections,
    ...(names.length > 0 ? [{ key: 'tables', label: 'Tables' }] : []),
  ];
  const open = (tabs.find(({ key }) => key === params.get('tab')) ?? tabs.at(0))?.key;
  const query = useApi(
    TABLES,
    { id: runId },
    { enabled: open !== undefined && open !== 'students' },
  );
  if (!open) return null;

  const contentFrom = (tables: RunTable[]): ReactNode => {
    const section = sections.find(({ key }) => key === open);
    const rowsOf = <Row,>(wanted: string): Row[] =>
      (tables.find(({ name }) => name === wanted)?.rows ?? []) as Row[];
    if (section?.needs.every((name) => rowsOf(name).length === 0)) {
      return (
        <Empty icon={Lock} title="Nothing to show">
          These figures would point to too few students.
        </Empty>
      );
    }
    return section ? (
      <section.Content rowsOf={rowsOf} summary={(summary ?? {}) as SectionProps['summary']} />
    ) : (
      <RunTables tables={tables} />
    );
  };
  return (
    <Tabs value={open} onChange={(tab) => update({ tab })}>
      <Tabs.List mb="md" aria-label="Parts of the run">
        {tabs.map(({ key, label }) => (
          <Tabs.Tab key={key} value={key}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={open}>
        <Stack gap="lg">
          {open === 'students' ? (
            <RunResults runId={runId} />
          ) : (
            <Loaded query={query}>{({ run }) => run && contentFrom(filled(run.tables))}</Loaded>
          )}
        </Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
