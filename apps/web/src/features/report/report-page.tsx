'use client';

import { Box, Button, Checkbox, List, Stack, Text } from '@mantine/core';
import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { CaseReportQuery } from '@/generated/graphql';
import { Facts } from '@/kit/figures';
import { formatDay, formatMoment, NO_VALUE, studentLabel } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { Detail } from '@/kit/states';
import { useViewedId, viewHref } from '@/kit/url-state';
import { subjectOf } from '../flags/flag-columns';
import { StatusBadge, StrengthBadge, USE_LABELS } from '../flags/flag-labels';
import { UnsupportedNotice } from '../flags/unsupported-notice';
import { ResultEvidence } from '../results/result-evidence';
import { EventList } from '../review/event-list';
import { MethodPanels } from './method-panels';
import { LIMITS, PURPOSE } from './report-wording';

const CASE_REPORT = graphql(`
  query CaseReport($id: ID!) {
    caseReport(id: $id) {
      preparedBy
      preparedAt
      sources {
        ...ReportSource
      }
      flag {
        ...FlagRow
        sample
        events {
          ...FlagEvent
        }
        result {
          id
          run {
            ...ReportRun
          }
        }
      }
    }
  }
`);

export function ReportPage(): ReactNode {
  return (
    <Detail
      noun="flag"
      query={useApi(CASE_REPORT, { id: useViewedId() })}
      select={({ caseReport }) => caseReport}
    >
      {(report) => <Report {...report} />}
    </Detail>
  );
}

function Report({
  flag,
  sources,
  preparedBy,
  preparedAt,
}: NonNullable<CaseReportQuery['caseReport']>): ReactNode {
  // Colleagues' notes are free to mention other students, so they are left out unless asked for.
  const [withNotes, setWithNotes] = useState(false);
  const hasNotes = flag.events.some(({ type }) => type === 'NOTE_ADDED');
  return (
    <Box mx="auto" style={{ maxWidth: 720 }}>
      <Page
        title={flag.sample ? 'Case report (simulated)' : 'Case report'}
        description={`Confidential. Prepared with Earnest by ${preparedBy} on ${formatMoment(preparedAt)}.`}
        back={{ href: viewHref('flags', flag.id), label: 'Flag' }}
        actions={
          <Button leftSection={<Printer size={16} aria-hidden />} onClick={() => print()}>
            Print or save as PDF
          </Button>
        }
      >
        {hasNotes && (
          <Checkbox
            className="screen-only"
            label="Include colleagues’ notes"
            description="Read them first: they may name other students."
            checked={withNotes}
            onChange={({ target }) => setWithNotes(target.checked)}
          />
        )}
        <Panel title={studentLabel(flag.student)}>
          <Stack>
            <Facts
              figures={[
                { label: 'Student ID', value: flag.student.externalId },
                { label: 'School', value: flag.school?.name ?? NO_VALUE, note: flag.class?.name },
                { label: flag.test ? 'Test' : 'Lesson', value: subjectOf(flag) },
                { label: 'Date', value: formatDay(flag.occurredOn) },
                { label: 'Reason', value: USE_LABELS[flag.use] },
                { label: 'Evidence', value: <StrengthBadge {...flag} /> },
                { label: 'Status', value: <StatusBadge status={flag.status} /> },
                { label: 'Assignee', value: flag.assignee?.name ?? 'Nobody' },
              ]}
            />
            <Text size="sm">{PURPOSE[flag.kind]}</Text>
          </Stack>
        </Panel>
        <Panel title="What this does not prove">
          <List size="sm" spacing={4}>
            {LIMITS[flag.kind].map((limit) => (
              <List.Item key={limit}>{limit}</List.Item>
            ))}
          </List>
        </Panel>
        {!flag.supported && <UnsupportedNotice />}
        <ResultEvidence resultId={flag.result.id} kind={flag.result.run.kind} />
        <Panel title="History">
          <EventList
            events={flag.events.filter(({ type }) => withNotes || type !== 'NOTE_ADDED')}
          />
        </Panel>
        <MethodPanels use={flag.use} run={flag.result.run} sources={sources} />
      </Page>
    </Box>
  );
}
