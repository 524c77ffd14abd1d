'use client';

import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '@/api/hooks';
import { graphql } from '@/generated';
import { Page } from '@/kit/page';
import { Detail } from '@/kit/states';
import { useViewedId } from '@/kit/url-state';
import { useMay } from '@/shell/viewer';
import { FlagsPanel } from '../flags/flags-panel';
import { RateHeadlines } from '../overview/rate-headlines';
import { RatePanel } from '../overview/rate-panel';
import { TrendPanel } from '../overview/trend-panel';
import { SittingsPanel } from './sittings-panel';

const TEST = graphql(`
  query Test($id: ID!) {
    test(id: $id) {
      id
      name
    }
  }
`);

export function TestPage(): ReactNode {
  const may = useMay();
  return (
    <Detail noun="test" query={useApi(TEST, { id: useViewedId() })} select={({ test }) => test}>
      {({ id: testId, name }) => (
        <Page title={name} back={{ href: '/tests', label: 'Tests' }}>
          <RateHeadlines filter={{ testId }} />
          <FlagsPanel filter={{ testId }} />
          <SimpleGrid cols={{ base: 1, lg: 2 }}>
            <RatePanel by="SCHOOL" title="By school" filter={{ testId }} />
            <TrendPanel title="Over time" filter={{ testId }} />
          </SimpleGrid>
          {may('runs:read') && <SittingsPanel testId={testId} />}
        </Page>
      )}
    </Detail>
  );
}
