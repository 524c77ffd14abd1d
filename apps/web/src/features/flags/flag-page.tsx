'use client';

import { Grid, Stack } from '@mantine/core';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { formatDay, studentLabel } from '@/kit/format';
import { LinkButton } from '@/kit/link-button';
import { Page } from '@/kit/page';
import { Detail } from '@/kit/states';
import { Trail } from '@/kit/trail';
import { useViewedId, viewHref } from '@/kit/url-state';
import { ResultEvidence } from '../results/result-evidence';
import { HistoryPanel } from '../review/history-panel';
import { ReviewPanel } from '../review/review-panel';
import { lastFlagList } from './flag-filter';
import { USE_LABELS } from './flag-labels';
import { UnsupportedNotice } from './unsupported-notice';

const FLAG = graphql(`
  query Flag($id: ID!) {
    flag(id: $id) {
      ...FlagRow
      events {
        ...FlagEvent
      }
      result {
        id
        run {
          kind
        }
      }
    }
  }
`);

export function FlagPage(): ReactNode {
  return (
    <Detail noun="flag" query={useApi(FLAG, { id: useViewedId() })} select={({ flag }) => flag}>
      {(flag) => (
        <Page
          key={flag.id}
          title={studentLabel(flag.student)}
          tabTitle="Flag"
          description={
            <Trail
              links={{
                tests: flag.test,
                lessons: flag.lesson,
                schools: flag.school,
                classes: flag.class,
              }}
            >
              {`${USE_LABELS[flag.use]} · ${formatDay(flag.occurredOn)}`}
            </Trail>
          }
          back={{ href: lastFlagList(), label: 'Flags' }}
          actions={
            <>
              <LinkButton href={viewHref('students', flag.student.id)}>Student record</LinkButton>
              <LinkButton
                href={`/flags/report?id=${encodeURIComponent(flag.id)}`}
                leftSection={<FileText size={16} aria-hidden />}
              >
                Case report
              </LinkButton>
            </>
          }
        >
          {!flag.supported && <UnsupportedNotice />}
          <Grid>
            <Grid.Col span={{ base: 12, lg: 8 }} miw={0}>
              <Stack>
                <ResultEvidence resultId={flag.result.id} kind={flag.result.run.kind} />
              </Stack>
            </Grid.Col>
            <Grid.Col span={{ base: 12, lg: 4 }} miw={0}>
              <Stack>
                <ReviewPanel flag={flag} />
                <HistoryPanel flagId={flag.id} events={flag.events} />
              </Stack>
            </Grid.Col>
          </Grid>
        </Page>
      )}
    </Detail>
  );
}
