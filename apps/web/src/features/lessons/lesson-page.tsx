'use client';

import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { LessonQuery } from '@/generated/graphql';
import { Headlines } from '@/kit/figures';
import { formatCount, formatMoment, formatNumber, formatPercent } from '@/kit/format';
import { Page } from '@/kit/page';
import { Detail } from '@/kit/states';
import { Callout } from '@/kit/tone';
import { useViewedId, viewHref } from '@/kit/url-state';
import { useMay } from '@/shell/viewer';
import { flagsHref } from '../flags/flag-filter';
import { FlagsPanel } from '../flags/flags-panel';
import { RateHeadlines } from '../overview/rate-headlines';
import { RatePanel } from '../overview/rate-panel';
import { PartPanel } from './part-panel';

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
              flags={may('flags:read') ? flagsHref({ lessonId: id }) : undefined}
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
              {!gaming && <RateHeadlines filter={{ lessonId: id }} />}
              <RatePanel by="SCHOOL" title="By school" filter={{ lessonId: id }} />
              <FlagsPanel filter={{ lessonId: id }} />
            </>
          )}
        </Page>
      )}
    </Detail>
  );
}

function LessonGaming({ gaming, flags }: { gaming: Gaming; flags?: string }): ReactNode {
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
            href: flags,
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
