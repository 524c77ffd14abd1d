import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FlagRateFilter } from '@/generated/graphql';
import { RatePanel } from './rate-panel';
import { useOverallRates } from './rates';

/** A school's or class's rates by test and by lesson, for whichever it has. */
export function SubjectPanels({ filter }: { filter: FlagRateFilter }): ReactNode {
  const rates = useOverallRates(filter).data?.flagRates ?? [];
  const tests = rates.some(({ use }) => use !== 'GAMING');
  const tutor = rates.some(({ use }) => use === 'GAMING');
  return (
    rates.length > 0 && (
      <SimpleGrid cols={{ base: 1, lg: tests && tutor ? 2 : 1 }}>
        {tests && <RatePanel by="TEST" title="By test" filter={filter} />}
        {tutor && <RatePanel by="LESSON" title="By lesson" filter={filter} />}
      </SimpleGrid>
    )
  );
}
