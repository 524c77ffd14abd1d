'use client';

import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { Page, Panel } from '@/kit/page';
import { GroupTable, useGroupRequest } from '../overview/group-table';
import { NothingImported } from '../overview/nothing-imported';

const TEST_LIST = graphql(`
  query TestList($search: String, $first: Int, $after: String, $last: Int, $before: String) {
    groups: tests(search: $search, first: $first, after: $after, last: $last, before: $before) {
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

export function TestListPage(): ReactNode {
  return (
    <Page title="Tests" description="The share of each test’s sittings that are flagged.">
      <Panel flush>
        <GroupTable
          query={useApi(TEST_LIST, useGroupRequest(), { keepPrevious: true })}
          noun="test"
          section="tests"
          empty={
            <NothingImported icon={ClipboardList} plural="tests">
              A test appears here once its results have been imported.
            </NothingImported>
          }
        />
      </Panel>
    </Page>
  );
}
