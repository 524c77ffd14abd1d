'use client';

import { Grid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { StudentQuery } from '@/generated/graphql';
import { Facts } from '@/kit/figures';
import { formatDay, humanise, studentLabel } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { Detail } from '@/kit/states';
import { Trail } from '@/kit/trail';
import { useViewedId } from '@/kit/url-state';
import { subjectOf } from '../flags/flag-columns';
import { StudentRecordActions } from '../people/student-record-actions';
import { EventList } from '../review/event-list';
import { StudentFlags, StudentWork } from './student-tables';

const STUDENT = graphql(`
  query Student($id: ID!) {
    student(id: $id) {
      id
      name
      externalId
      idSource
      active
      attributes
      school {
        id
        name
      }
      enrolments {
        startsOn
        endsOn
        school {
          name
        }
        class {
          name
        }
      }
      work {
        ...StudentWork
      }
    }
    flags(first: 200, orderBy: NEWEST, filter: { studentId: $id }) {
      nodes {
        ...FlagRow
        events {
          ...FlagEvent
        }
      }
    }
  }
`);

type Student = NonNullable<StudentQuery['student']>;

export function StudentPage(): ReactNode {
  return (
    <Detail
      noun="student"
      query={useApi(STUDENT, { id: useViewedId() })}
      select={({ student, flags }) => student && { student, flags: flags.nodes }}
    >
      {({ student, flags }) => {
        const events = flags
          .flatMap((flag) => flag.events.map((event) => ({ ...event, about: subjectOf(flag) })))
          .sort((left, right) => left.at.localeCompare(right.at));
        return (
          <Page
            title={studentLabel(student)}
            tabTitle="Student"
            back={{ href: '/students', label: 'Students' }}
            description={<Trail links={{ schools: student.school }} />}
          >
            <Grid>
              <Grid.Col span={{ base: 12, lg: 8 }} miw={0}>
                <Stack>
                  {flags.length > 0 && <StudentFlags flags={flags} />}
                  <StudentWork work={student.work} />
                </Stack>
              </Grid.Col>
              <Grid.Col span={{ base: 12, lg: 4 }} miw={0}>
                <Stack>
                  <Details {...student} />
                  <Panel title="History">
                    {events.length > 0 ? (
                      <EventList events={events} />
                    ) : (
                      <Text size="sm" c="dimmed">
                        No flag has been raised about this student.
                      </Text>
                    )}
                  </Panel>
                </Stack>
              </Grid.Col>
            </Grid>
            <StudentRecordActions student={student} />
          </Page>
        );
      }}
    </Detail>
  );
}

function Details({ externalId, idSource, active, attributes, enrolments }: Student): ReactNode {
  return (
    <Panel title="Details">
      <Facts
        columns={2}
        figures={[
          { label: 'ID', value: externalId, note: idSource !== 'default' && idSource },
          ...(active ? [] : [{ label: 'Roster', value: 'No longer listed' }]),
          ...Object.entries(attributes ?? {}).map(([name, value]) => ({
            label: humanise(name),
            value: String(value),
          })),
          ...enrolments.map(({ school, class: group, startsOn, endsOn }) => ({
            label: group ? 'Class' : 'School',
            value: (group ?? school)?.name,
            note: endsOn
              ? `${formatDay(startsOn)} to ${formatDay(endsOn)}`
              : `Since ${formatDay(startsOn)}`,
          })),
        ]}
      />
    </Panel>
  );
}
