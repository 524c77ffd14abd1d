'use client';

import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { LessonPartFragment, LessonQuery } from '@/generated/graphql';
import { Disclosure } from '@/kit/disclosure';
import { Headlines } from '@/kit/figures';
import { formatCount, formatMoment, formatNumber, formatPercent } from '@/kit/format';
import { LongTable } from '@/kit/long-table';
import { Page, Panel } from '@/kit/page';
import { Detail } from '@/kit/states';
import { Callout } from '@/kit/tone';
import { useViewedId, viewHref } from '@/kit/url-state';
import { useMay } from '@/shell/viewer';
import { FlagsPanel } from '../flags/flags-panel';
import { RatePanel } from '../overview/rate-panel';
import { GamingBars } from './gaming-bars';

const LESSON = graphql(`
  query Lesson($id: ID!) {
    lesson(id: $id) {
      id
      name
      gaming {
        students
        assessed
        flagged
        actions
        gamingRate
        run {
          id
          createdAt
        }
        skills {
          ...LessonPart
        }
        problems {
          ...LessonPart
        }
      }
    }
  }

  fragment LessonPart on LessonPart {
    name
    students
    actions
    gamingRate
  }
`);

type Gaming = NonNullable<NonNullable<LessonQuery['lesson']>['gaming']>;

const MOST_BARS = 10;
/** With fewer students, one of them can put a part at the top. */
const FEWEST_STUDENTS = 5;

export function LessonPage(): ReactNode {
  const may = useMay();
  return (
    <Detail
      noun="lesson"
      query={useApi(LESSON, { id: useViewedId() })}
      select={({ lesson }) => lesson}
    >
      {({ id, name, gaming }) => (
        <Page
          title={name}
          description={
            gaming &&
            `Analysed ${formatMoment(gaming.run.createdAt)}. A step that many students game is often too hard, or has hints that give the answer away.`
          }
          back={{ href: '/lessons', label: 'Lessons' }}
        >
          {gaming ? (
            <LessonGaming
              gaming={gaming}
              flagsHref={
                may('flags:read') ? `/flags?lessonId=${encodeURIComponent(id)}` : undefined
              }
            />
          ) : (
            <Callout tone="neutral">
              {may('runs:read')
                ? 'There are no figures for this lesson yet. Run gaming detection on its log.'
                : 'Rates by skill and problem span all schools, so your role does not include them.'}
            </Callout>
          )}
          {may('flags:read') && (
            <>
              <RatePanel by="SCHOOL" title="By school" filter={{ lessonId: id }} />
              <FlagsPanel filter={{ lessonId: id }} />
            </>
          )}
        </Page>
      )}
    </Detail>
  );
}

function LessonGaming({ gaming, flagsHref }: { gaming: Gaming; flagsHref?: string }): ReactNode {
  const { students, assessed, flagged, actions, gamingRate, run } = gaming;
  return (
    <>
      <Headlines
        figures={[
          {
            label: 'Students checked',
            value: formatNumber(assessed),
            note: `of ${formatNumber(students)}`,
            href: viewHref('runs', run.id),
          },
          {
            label: 'May need help',
            value: formatNumber(flagged),
            note: 'flagged in this lesson',
            href: flagsHref,
          },
          {
            label: 'Gaming rate',
            value: formatPercent(gamingRate),
            note: `of ${formatCount(actions, 'action')}`,
          },
        ]}
      />
      {gamingRate != null && (
        <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg">
          <PartPanel noun="Skill" parts={gaming.skills} overall={gamingRate} />
          <PartPanel noun="Problem" parts={gaming.problems} overall={gamingRate} />
        </SimpleGrid>
      )}
    </>
  );
}

function PartPanel({
  noun,
  parts,
  overall,
}: {
  noun: string;
  parts: readonly LessonPartFragment[];
  overall: number;
}): ReactNode {
  const plural = `${noun.toLowerCase()}s`;
  const bars = parts.filter(({ students }) => students >= FEWEST_STUDENTS).slice(0, MOST_BARS);
  return (
    <Panel
      title={`By ${noun.toLowerCase()}`}
      description={`The most gamed ${plural}, among those met by ${FEWEST_STUDENTS} or more students.`}
    >
      {bars.length > 0 && <GamingBars bars={bars} overall={overall} />}
      <Disclosure label={`All ${formatNumber(parts.length)} ${plural}`}>
        <LongTable
          label={`All ${plural}`}
          rows={parts}
          columns={[
            { header: noun, cell: ({ name }) => name },
            { header: 'Students', numeric: true, cell: ({ students }) => formatNumber(students) },
            { header: 'Actions', numeric: true, cell: ({ actions }) => formatNumber(actions) },
            {
              header: 'Gaming rate',
              numeric: true,
              cell: ({ gamingRate }) => formatPercent(gamingRate),
            },
          ]}
        />
      </Disclosure>
    </Panel>
  );
}
