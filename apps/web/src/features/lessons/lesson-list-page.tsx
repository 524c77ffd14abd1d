'use client';

import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import type { LessonListQuery } from '@/generated/graphql';
import type { DataColumn } from '@/kit/data-table';
import { formatNumber, formatPercent } from '@/kit/format';
import { Page, Panel } from '@/kit/page';
import { PagedTable } from '@/kit/paged-table';
import { usePageRequest } from '@/kit/pager';
import { ViewLink } from '@/kit/view-link';
import { NothingImported } from '../overview/nothing-imported';
import { GamingBars } from './gaming-bars';

const LESSON_LIST = graphql(`
  query LessonList($first: Int, $after: String, $last: Int, $before: String) {
    lessons(first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        name
        flagRates {
          assessed
          flagged
        }
        gaming {
          gamingRate
        }
      }
    }
  }
`);

type Lesson = LessonListQuery['lessons']['nodes'][number];

const total = ({ flagRates }: Lesson, count: 'assessed' | 'flagged'): string =>
  formatNumber(flagRates.length > 0 ? flagRates.reduce((sum, rate) => sum + rate[count], 0) : null);

const COLUMNS: DataColumn<Lesson>[] = [
  {
    header: 'Lesson',
    cell: ({ id, name }) => (
      <ViewLink section="lessons" id={id}>
        {name}
      </ViewLink>
    ),
  },
  {
    header: 'Students checked',
    numeric: true,
    optional: true,
    cell: (lesson) => total(lesson, 'assessed'),
  },
  { header: 'May need help', numeric: true, cell: (lesson) => total(lesson, 'flagged') },
  { header: 'Gaming rate', numeric: true, cell: ({ gaming }) => formatPercent(gaming?.gamingRate) },
];

export function LessonListPage(): ReactNode {
  const query = useApi(LESSON_LIST, usePageRequest(), { keepPrevious: true });
  const bars = (query.data?.lessons.nodes ?? [])
    .flatMap(({ name, gaming }) =>
      gaming?.gamingRate == null ? [] : { name, gamingRate: gaming.gamingRate },
    )
    .sort((a, b) => b.gamingRate - a.gamingRate);
  return (
    <Page
      title="Lessons"
      description="Where students guess or click through hints. A lesson that many students game may need more help built into it."
    >
      <Panel flush>
        <PagedTable
          query={query}
          select={({ lessons }) => lessons}
          columns={COLUMNS}
          noun="lesson"
          empty={
            <NothingImported icon={BookOpen} plural="lessons">
              Lessons appear when a tutor log is imported.
            </NothingImported>
          }
        />
      </Panel>
      {bars.length > 1 && (
        <Panel title="By lesson" description="The lessons listed above, the most gamed first.">
          <GamingBars bars={bars} />
        </Panel>
      )}
    </Page>
  );
}
