'use client';

import { School } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { Page, Panel } from '@/kit/page';
import { GroupTable, useGroupRequest } from '../overview/group-table';
import { NothingImported } from '../overview/nothing-imported';

const SCHOOL_LIST = graphql(`
  query SchoolList($search: String, $first: Int, $after: String, $last: Int, $before: String) {
    groups: schools(search: $search, first: $first, after: $after, last: $last, before: $before) {
      totalCount
      pageInfo {
        ...PagerInfo
      }
      nodes {
        id
        name
        flagRates {
          ...Rate
        }
      }
    }
  }
`);

export function SchoolListPage(): ReactNode {
  return (
    <Page
      title="Schools"
      description="The share of each school’s results that are flagged. In a small school, one flag moves the rate a long way."
    >
      <Panel flush>
        <GroupTable
          query={useApi(SCHOOL_LIST, useGroupRequest(), { keepPrevious: true })}
          noun="school"
          section="schools"
          empty={
            <NothingImported icon={School} plural="schools">
              Schools come from a roster, or from a school column in your results.
            </NothingImported>
          }
        />
      </Panel>
    </Page>
  );
}
